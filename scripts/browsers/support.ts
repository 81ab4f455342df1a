/** What MDN's compatibility data says of the oldest browsers. */
import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST } from "./targets.ts";

export const mdn: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The use of a feature that some of the oldest browsers lack. */
export interface Gap {
  feature: string;
  browsers: string[];
}

/** No gap if MDN does not know the feature. `hasPrefix` says which prefixed forms are used too. */
export function gapOf(
  feature: string,
  data: Identifier | undefined,
  hasPrefix: (prefix: string) => boolean = () => false,
): Gap[] {
  const support = data?.__compat?.support;
  if (!support) return [];
  const browsers = (Object.keys(OLDEST) as (keyof typeof OLDEST)[]).filter((browser) => {
    const usable = [support[browser] ?? []]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix }) => !prefix || hasPrefix(prefix));
    return !usable.some((statement) => covers(statement, OLDEST[browser]));
  });
  return browsers.length > 0 ? [{ feature, browsers }] : [];
}

function covers({ version_added }: SimpleSupportStatement, version: number): boolean {
  return Number.parseFloat(String(version_added).replace("≤", "")) <= version;
}

/** The entry of this name that is nearest the top of a tree. */
export function find(tree: Identifier | undefined, name: string): Identifier | undefined {
  for (let level = tree ? [tree] : []; level.length > 0; ) {
    const parent = level.find((node) => Object.hasOwn(node, name));
    if (parent) return parent[name];
    level = level.flatMap((node) =>
      Object.keys(node).flatMap((key) => (key === "__compat" ? [] : (node[key] ?? []))),
    );
  }
  return undefined;
}
