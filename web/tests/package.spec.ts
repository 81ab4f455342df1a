// The packed package, in Node and for the compiler. install.spec.ts has the slow ways to install.
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import { BLACK_HAS_WON, Consumer, WHOLE_GAME } from "./consumer.ts";
import { examplesOf, promisedBy } from "./manual.ts";

const TYPED_USE = `
  import type { MoveDetail } from "hive-board";
  import { createGame, type Game } from "hive-board/game";
  const game: Game = await createGame({ rules: "ultimate" });
  const result = game.play({ piece: "wQ", to: { q: 0, r: 0 } });
  export const said: string = result.ok ? result.move.text : result.refusal.message;
  const board = document.createElement("hive-board");
  board.addEventListener("hive-move", ({ detail }): MoveDetail => detail);
  board.mode = "replay";
  // @ts-expect-error
  board.mode = "rerun";
  // @ts-expect-error
  game.play(7);`;

test("the packed package runs the manual's scripts in Node, and has types", () => {
  const consumer = new Consumer();
  try {
    consumer.install("--offline", consumer.packBuilt());

    for (const name of ["remark", "remark-rehype", "rehype-stringify", "markdown-it"]) {
      symlinkSync(resolve("node_modules", name), join(consumer.folder, "node_modules", name));
    }
    consumer.write("post.md", examplesOf("docs/embedding.md", "markdown").join(""));
    const scripts = ["README.md", "docs/api.md", "docs/embedding.md"]
      .flatMap((page) => examplesOf(page, "js"))
      .filter((script) => script.includes("import "));
    expect(scripts.length).toBeGreaterThan(2);
    for (const script of scripts) {
      consumer.write("example.js", script);
      const printed = consumer.run(process.execPath, ["example.js"]);
      if (script.includes("post.md")) expect(printed).toMatch(/<figure class="hive">.*<svg/s);
      else expect(stripVTControlCharacters(printed)).toBe(promisedBy(script).join("\n"));
    }

    const pasted = consumer.node(`
      import { createGame } from "hive-board/game";
      const moves = "(;GM[27];P0[1 movedone W wS1 N 13 .])\\nAnd then:\\n> 1. wG1 2. bS1 wG1-";
      const game = await createGame({ moves, rules: "tournament", lang: "ko" });
      console.log(JSON.stringify([game.history(), game.warnings.at(-1)]));`);
    expect(pasted).toEqual([["wS1"], "게임이 여러 개여서 첫 게임만 열었습니다."]);

    const seen = consumer.node(`
      import * as element from "hive-board";
      import * as api from "hive-board/game";
      const { createGame } = api; ${WHOLE_GAME}
      const exported = [Object.keys(element), Object.keys(api)];
      console.log(JSON.stringify({ exported, ending: game.state.ending }));`);
    expect(seen).toEqual({
      exported: [[], ["createGame", "listNotations"]],
      ending: BLACK_HAS_WON,
    });

    consumer.write("typed.ts", TYPED_USE);
    const compiler = resolve("node_modules/typescript/bin/tsc");
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
    expect(consumer.run(process.execPath, [compiler, ...flags, "typed.ts"])).toBe("");
  } finally {
    consumer.remove();
  }
});
