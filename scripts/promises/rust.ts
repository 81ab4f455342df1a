/** The documented items and the features of the library crates. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../run.ts";
import { captures, listed } from "./surface.ts";

interface Package {
  name: string;
  publish: string[] | null;
  features: Record<string, string[]>;
  targets: { kind: string[] }[];
}

/** What is read here of rustdoc's JSON. */
interface Item {
  name: string;
  attrs: unknown[];
  inner: {
    enum?: { variants: number[] };
    struct?: { kind: Fields };
    variant?: { kind: Fields };
  };
}
type Named = { fields: number[]; has_stripped_fields: boolean };
type Fields = string | { plain?: Named; struct?: Named; tuple?: (number | null)[] };

/** Lines that follow from others, or that name traits which differ between compilers. */
const NOISE = [
  /^impl(<.*>)? \S+$/,
  /\b(Freeze|UnsafeUnpin|StructuralPartialEq|TrivialClone) for /,
  /::(clone|cmp|eq|fmt|hash|partial_cmp)(<.*>)?\(&self/,
];

export const rust = listed("released/rust.txt", listCrates, (fact, released) => {
  const [, type] = /^exhaustive type (\S+) /.exec(fact) ?? [];
  if (!type) return undefined;
  const wasExhaustive = [...released].some((line) => line.startsWith(`exhaustive type ${type} `));
  return wasExhaustive ? `now: ${fact}` : `${type} must be #[non_exhaustive]`;
});

function cargo(...args: string[]): string {
  return execFileSync("cargo", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function listCrates(): string[] {
  const workspace: { packages: Package[]; target_directory: string } = JSON.parse(
    cargo("metadata", "--no-deps", "--format-version=1"),
  );
  const libraries = workspace.packages.filter(
    ({ publish, targets }) => !publish && targets.some(({ kind }) => kind.includes("lib")),
  );
  // The JSON output is unstable. A folder of its own keeps these settings from other builds.
  const target = join(workspace.target_directory, "promises");
  const chosen = libraries.flatMap(({ name }) => ["-p", name]);
  run("cargo", ["doc", "--locked", "-q", "--no-deps", "--target-dir", target, ...chosen], {
    RUSTC_BOOTSTRAP: "1",
    RUSTDOCFLAGS: "-Zunstable-options --output-format json",
  });
  return libraries.flatMap(({ name, features }) => {
    const crate = name.replaceAll("-", "_");
    const json = join(target, "doc", `${crate}.json`);
    const items = signatures(crate, json);
    const types = captures(items.join("\n"), /^pub (?:enum|struct) ([\w:]+)/gm);
    return [
      ...Object.keys(features).map((feature) => `feature ${name}/${feature}`),
      ...items,
      ...exhaustiveTypes(types, JSON.parse(readFileSync(json, "utf8")).index),
    ];
  });
}

function signatures(crate: string, json: string): string[] {
  const listing = cargo("run", "--locked", "-q", "--profile=tool", "-p", "hive-list-api", json);
  // Other crates' types are listed with private modules, which may change.
  const foreignPath = new RegExp(`(?<![\\w:])(?!${crate}::)(?:[a-z_0-9]+::)+`, "g");
  return listing
    .trim()
    .split("\n")
    .map((line) => line.replace(foreignPath, "").replace("#[non_exhaustive] ", ""))
    .map((line) => line.replace(/^(pub struct .*)\((_, )*_\)$/, "$1"))
    .flatMap((line) => [line, line.replace("const fn ", "fn ")])
    .filter((line) => !NOISE.some((noise) => noise.test(line)));
}

/** The types and variants that a program may build or match in full, so that they cannot grow. */
function exhaustiveTypes(paths: string[], index: Record<number, Item>): string[] {
  const describe = (label: string, { attrs, inner }: Item): string[] => {
    const members = inner.enum?.variants ?? publicFields((inner.struct ?? inner.variant)?.kind);
    if (!members || JSON.stringify(attrs).includes("non_exhaustive")) return [];
    const names = members.map((id) => index[id]?.name).sort();
    return [`exhaustive ${label} {${names.join(", ")}}`];
  };
  const types = Object.values(index).filter(({ inner }) => inner.enum ?? inner.struct);
  return types.flatMap((type) => {
    const path = paths.find((each) => each.endsWith(`::${type.name}`));
    if (!path) return [];
    const variants = (type.inner.enum?.variants ?? []).flatMap((id) => index[id] ?? []);
    return [
      ...describe(`type ${path}`, type),
      ...variants.flatMap((variant) => describe(`variant ${path}::${variant.name}`, variant)),
    ];
  });
}

/** Undefined if any field is private, which leaves a struct as free to grow as the attribute. */
function publicFields(kind: Fields = "unit"): number[] | undefined {
  if (typeof kind === "string") return [];
  if (kind.tuple) return kind.tuple.every((id) => id !== null) ? kind.tuple : undefined;
  const named = kind.plain ?? kind.struct;
  return named?.has_stripped_fields ? undefined : named?.fields;
}
