/** A project outside the checkout that uses the npm package. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BLACK_WINS } from "./games.ts";

export class Consumer {
  folder = mkdtempSync(join(tmpdir(), "hive-consumer-"));

  constructor() {
    this.write("package.json", '{ "private": true, "type": "module" }');
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** Returns what the command printed. Its failure says so too. */
  run(command, args, { cwd = this.folder, input = "" } = {}) {
    try {
      return execFileSync(command, args, { cwd, input, encoding: "utf8", stdio: "pipe" }).trim();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  /** Packs a folder into this one, and returns the file's path. */
  pack(source) {
    const printed = this.run("npm", ["pack", "--pack-destination", this.folder], { cwd: source });
    return join(this.folder, printed.split("\n").at(-1));
  }

  /** Packs the build in dist/. Without its scripts, which would build again while others read it. */
  packBuilt() {
    const source = new Consumer();
    try {
      const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
      source.write("package.json", JSON.stringify(manifest));
      cpSync("dist", join(source.folder, "dist"), { recursive: true });
      return this.pack(source.folder);
    } finally {
      source.remove();
    }
  }

  install(...packages) {
    this.run("npm", ["install", "--no-audit", "--no-fund", ...packages]);
  }

  /** Runs a module in Node, and returns the JSON that it prints. */
  node(source) {
    this.write("script.js", source);
    return JSON.parse(this.run(process.execPath, ["script.js"]));
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Statements that play a whole game with `createGame`, and leave it in `game`. */
export const WHOLE_GAME = `
  const game = await createGame();
  for (const move of ${JSON.stringify(BLACK_WINS)}) game.play(move);`;

export const BLACK_HAS_WON = { winner: "black", how: "surround" };
