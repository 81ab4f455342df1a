/** The commands, flags and values that `hive` lists in its help. `HIVE_BIN` saves building it. */
import { execFileSync } from "node:child_process";
import { captures, listed } from "./surface.ts";

const NEEDS = " needs ";

export const command = listed(
  "released/command.txt",
  () => [...listCommand([]), ...listEngineOptions()],
  (fact, released) => (released.has(fact.split(NEEDS)[0] ?? "") ? `now: ${fact}` : undefined),
);

function hive(args: string[], input = ""): string {
  const cargoRun = ["cargo", "run", "--locked", "-q", "-p", "hive-cli", "--"];
  const [program = "", ...first] = process.env.HIVE_BIN ? [process.env.HIVE_BIN] : cargoRun;
  return execFileSync(program, [...first, ...args], { encoding: "utf8", input });
}

function listCommand(path: string[]): string[] {
  const name = ["hive", ...path].join(" ");
  const help = hive([...path, "-h"]);
  const section = (title: string) =>
    help.match(new RegExp(`^${title}:\\n((?: .*\\n)*)`, "m"))?.[1] ?? "";
  const commands = captures(section("Commands"), /^ {2}(?!help )(\S+)/gm);
  const usage = /^Usage: .*/m.exec(help)?.[0] ?? "";
  const operands = captures(section("Arguments"), /^ {2}([<[]\S+)/gm);
  return [
    name,
    ...captures(usage, / (--[\w-]+)/g).map((flag) => name + NEEDS + flag),
    ...operands.flatMap((operand, index) => listOperand(name, `operand ${index + 1}`, operand)),
    ...section("Options")
      .split(/^ {2,6}(?=-)/m)
      .flatMap((entry) => listFlag(name, entry)),
    ...commands.flatMap((command) => listCommand([...path, command])),
  ];
}

function listOperand(command: string, place: string, operand: string): string[] {
  return [
    `${command} takes ${place}`,
    ...(operand.endsWith("...") ? [`${command} takes ${place} many times`] : []),
    ...(operand.startsWith("<") ? [command + NEEDS + place] : []),
  ];
}

function listFlag(command: string, entry: string): string[] {
  const [, short, long, value] = /^(?:(-\w), )?(--[\w-]+)( <)?/.exec(entry) ?? [];
  const choices = /\[possible values: (.*?)\]/.exec(entry)?.[1]?.split(", ") ?? [];
  const flags = [short, long].flatMap((flag) => flag ?? []);
  return [
    ...flags.map((flag) => `${command} ${flag}${value ? " VALUE" : ""}`),
    ...choices.map((choice) => `${command} ${long} ${choice}`),
  ];
}

function listEngineOptions(): string[] {
  const options = captures(hive(["uhp"], "options\n"), /^(\w+;(?:int|bool|enum|double));/gm);
  return options.map((option) => `hive uhp option ${option}`);
}
