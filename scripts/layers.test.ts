import { expect, test } from "vitest";
import { layerFaults } from "./layers.ts";

const faultsOf = (...edges) =>
  layerFaults(edges.map((edge) => edge.split(" > ")).map(([from, to]) => ({ from, to })));

test("imports that go down are allowed", () => {
  const edges = [
    "site/views/learn/a.ts > embed/b.ts",
    "site/views/play/a.ts > site/views/play/computer/b.ts",
    "features/coach/a.ts > features/opponent/b.ts",
    "core/game/a.ts > generated/game.js",
  ];
  expect(faultsOf(...edges)).toEqual([]);
});

test.each([
  ["embed/a.ts > site/state/b.ts", "site/state is not below embed"],
  ["api/a.ts > embed/b.ts", "embed is not below api"],
  ["board/a.ts > core/game/b.ts", "core is not below board"],
  ["site/views/play/computer/a.ts > site/views/review/b.ts", "no view imports another"],
  ["ui/a.ts > generated/game.js", "only the core calls the bindings"],
  ["extra/a.ts > core/b.ts", "must be in a layer"],
])("%s is refused", (edge, reason) => {
  expect(faultsOf(edge)).toEqual([expect.stringContaining(reason)]);
});

test("a circle of three sibling folders is refused, at any depth", () => {
  const circle = ["core/a/x.ts > core/b/x.ts", "core/b/y.ts > core/c/deep/x.ts"];
  expect(faultsOf(...circle)).toEqual([]);
  expect(faultsOf(...circle, "core/c/y.ts > core/a/z.ts")).toHaveLength(3);
});
