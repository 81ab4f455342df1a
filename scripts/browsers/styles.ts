/** Finds what the oldest browsers lack in a style sheet, but for vendors' own and `@supports`. */
import { find, type Gap, gapOf, mdn } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

const NOT_CODE = /\/\*.*?\*\/|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|url\([^"')]*\)/gs;

export function styleGaps(sheet: string): Gap[] {
  const css = sheet.replace(NOT_CODE, "");
  const gaps: Gap[] = [];
  const open: string[] = [];
  for (const [, text = "", end] of css.matchAll(/\s*([^{};]*)([{};])/g)) {
    if (end === "{") open.push(text);
    if (!open.some((prelude) => prelude.startsWith("@supports"))) {
      gaps.push(...(end === "{" ? inPrelude(text, open.slice(0, -1)) : inDeclaration(text, css)));
    }
    if (end === "}") open.pop();
  }
  return gaps;
}

function words(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, word = ""]) => word);
}

function inPrelude(prelude: string, around: string[]): Gap[] {
  const isNested = around.some((outer) => !outer.startsWith("@"));
  const nesting = isNested ? gapOf("nesting", selectors?.nesting) : [];
  const [rule] = words(prelude, /^@([\w-]+)/g);
  const uses = rule
    ? [
        gapOf(`@${rule}`, atRules?.[rule]),
        ...words(prelude, /\(([\w-]+)/g).map((name) =>
          gapOf(`@${rule} (${name})`, atRules?.[rule]?.[name]),
        ),
      ]
    : words(prelude, /:(\w[\w-]*)/g).map((name) => gapOf(`:${name}`, selectors?.[name]));
  return [nesting, ...uses].flat();
}

function inDeclaration(declaration: string, css: string): Gap[] {
  const [, name = "", value = ""] = /^((?:--|\w)[\w-]*)\s*:(.*)/s.exec(declaration) ?? [];
  const property = properties?.[name];
  return [
    gapOf(name, property, (prefix) => css.includes(`${prefix}${name}:`)),
    ...words(value, /(?<![\w-])([a-z][\w-]*)(?![\w(-])/g).map((word) =>
      gapOf(`${name}: ${word}`, property?.[word]),
    ),
    ...words(value, /([\w-]+)\(/g).map((call) =>
      gapOf(`${call}()`, property?.[call] ?? find(types, call)),
    ),
    ...words(value, /(?<![#\w-])[\d.]+([a-z]+)\b/g).map((unit) =>
      gapOf(`unit ${unit}`, types?.length?.[unit]),
    ),
  ].flat();
}
