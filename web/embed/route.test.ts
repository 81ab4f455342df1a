import { expect, test } from "vitest";
import { attemptOf } from "../features/guide/setup.ts";
import { loadFromDisk } from "../tests/from-disk.ts";
import { routesOf } from "./route.ts";

await loadFromDisk();

const route = (bug, move) =>
  routesOf({ position: `wQ@0,0 bQ@1,0 w${bug}@-1,0` }, [attemptOf(`w${bug}1 ${move}`)]);

test("a slide goes round the hive step by step, and a jump is one arrow", () => {
  expect(route("S", "2,-1")).toBe("-1,0>0,-1 0,-1>1,-1 1,-1>2,-1");
  expect(route("A", "1,1")).toBe("-1,0>-1,1 -1,1>0,1 0,1>1,1");
  expect(route("G", "2,0")).toBe("-1,0>2,0");
});
