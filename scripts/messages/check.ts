/** Compiles one language, and compares it with English. */
import compile from "icu-minify/compile";
import type { CompiledMessage } from "icu-minify/format";
import { CAPITAL, TRAIT } from "../../web/core/i18n/format.ts";
import { misfitsOf, type Slot, slotsOf, valuesOf } from "../../web/core/i18n/slots.ts";
import { readTable, sectionsOf } from "./catalogue.ts";

export interface Checked {
  /** The messages that have no fault, by section and key. */
  sound: Record<string, Record<string, CompiledMessage>>;
  /** Each entry of these begins with its file and its key. */
  faults: string[];
  missing: string[];
  stale: string[];
}

/** The markup of Learn's and the legends' texts, which a translation must keep. */
const MARKUP: Record<string, (text: string) => unknown> = {
  "the same links": (text) => text.match(/\]\(.+?\)/g)?.sort(),
  "the same text between backticks": (text) => text.match(/`.+?`/g)?.sort(),
  "the same list items": (text) => text.match(/^- /gm),
  "the same rows and bars": (text) => text.includes("|") && text.replace(/[^|\n]/g, ""),
  "its ** in pairs": (text) => text.split("**").length % 2,
};

export function checkLanguage(language: string): Checked {
  const checked: Checked = { sound: {}, faults: [], missing: [], stale: [] };
  const sections = [...new Set([...sectionsOf("en"), ...sectionsOf(language)])];
  const tables = sections.map((section) => [section, readTable(language, section)] as const);
  const forms = formsOf(tables.flatMap(([, table]) => Object.values(table)));
  for (const [section, table] of tables) {
    const english = readTable("en", section);
    const sound: Record<string, CompiledMessage> = {};
    for (const key of Object.keys({ ...english, ...table })) {
      const [text, original, place] = [table[key], english[key], `${section}.json ${key}`];
      if (!text) checked.missing.push(place);
      else if (!original) checked.stale.push(place);
      else {
        const faults = faultsOf(text, original, language, forms);
        checked.faults.push(...faults.map((fault) => `${place}: ${fault}`));
        if (faults.length === 0) sound[key] = parse(text) as CompiledMessage;
      }
    }
    checked.sound[section] = sound;
  }
  return checked;
}

const parsed = new Map<string, CompiledMessage | Error>();

function parse(text: string): CompiledMessage | Error {
  if (!/[{<']/.test(text)) return text;
  try {
    if (!parsed.has(text)) parsed.set(text, compile(text));
  } catch (error) {
    parsed.set(text, error as Error);
  }
  return parsed.get(text) ?? text;
}

/** The forms that a language's names define, and so the tags that its sentences may use. */
function formsOf(texts: string[]): string[] {
  const slots = texts.flatMap((text) => slotsOf(parse(text)));
  return slots.flatMap(({ name, cases }) => (name === "form" ? cases : []));
}

export function faultsOf(
  text: string,
  original: string,
  language: string,
  forms: readonly string[],
): string[] {
  const [message, english] = [parse(text), parse(original)];
  if (message instanceof Error) return [`it is not an ICU message (${message.message})`];
  if (english instanceof Error) return ["the English is not an ICU message"];
  const [used, given] = [valuesOf(message), valuesOf(english)];
  const faultOf = ({ name, kind, cases }: Slot): string | false => {
    if (kind === "text") return !!given.get(name) && `write {${name}, number}, or # in its plural`;
    if (kind === "plural" || kind === "ordinal") return pluralFault(name, kind, cases, language);
    if (kind === "tag")
      return name !== CAPITAL && !forms.includes(name) && `no name has the form <${name}>`;
    const isTrait = name === "form" || TRAIT.test(name);
    return kind === "select" && !isTrait && `select on {${name}Gender}, since {${name}} is text`;
  };
  const faults = [
    ...misfitsOf(message, english).map(({ name, kind }) =>
      given.has(name) ? `{${name}} cannot be a ${kind}` : `the English has no {${name}}`,
    ),
    ...[...given.keys()].map((name) => !used.has(name) && `it leaves out {${name}}`),
    ...slotsOf(message).map(faultOf),
    /<(?!cap>)(\w+)>(?!\{\w+\}<\/\1>)/.test(text) && "a form's tag holds one {name}, and no more",
    ...Object.entries(MARKUP).map(
      ([what, of]) => String(of(text)) !== String(of(original)) && `it must have ${what}`,
    ),
  ];
  return [...new Set(faults.filter((fault) => fault !== false))];
}

function pluralFault(name: string, kind: string, cases: string[], language: string) {
  const rules = new Intl.PluralRules(language, {
    type: kind === "plural" ? "cardinal" : "ordinal",
  });
  const needed = rules.resolvedOptions().pluralCategories.toSorted();
  const found = cases.filter((each) => !each.startsWith("=")).sort();
  return String(found) !== String(needed) && `{${name}} needs the forms ${needed.join(", ")}`;
}
