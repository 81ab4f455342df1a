/** A host's own wording. */
import type { CompiledMessage } from "icu-minify/format";
import { once } from "../core/download.ts";
import { misfitsOf, NUMBER, valuesOf } from "../core/i18n/slots.ts";
import { originalOf } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";
import { badAttribute, type EmbedText } from "./text.ts";

/** Such as `{count|move|moves}`, which releases before 0.3 read. */
const OLD_FORM = /\{\w+\|[^|}]*\|[^}]*\}/;
/** A plural, a select, a number or a form. Any other message is taken as it is written. */
const NEEDS_PARSER = /\{\s*\w+\s*,|<\w+>\{/;

export interface Wording {
  messages: Record<string, CompiledMessage>;
  faults: BadOption[];
  /** Whether some messages are left out until `loadParser` has run. */
  waits: boolean;
}

/** By attribute and text, since every render asks. */
const known = new Map<string, Wording>();
let compile: ((text: string) => CompiledMessage) | undefined;

export const loadParser = once(async () => {
  compile = (await import("icu-minify/compile")).default;
  known.clear();
});

/** The texts of a JSON object, or nothing if it is anything else. */
export function readMessages(json: string): Record<string, string> | undefined {
  try {
    const parsed: unknown = JSON.parse(json);
    if (!parsed || typeof parsed !== "object" || Array.isArray(parsed)) return undefined;
    const allText = Object.values(parsed).every((text) => typeof text === "string");
    return allText ? (parsed as Record<string, string>) : undefined;
  } catch {
    return undefined;
  }
}

export function notMessages(attribute: string, json: string): BadOption {
  return BadOption.expected(attribute, json, ['{"embed.undo": "Take back"}']);
}

export function readWording(attribute: string, json: string): Wording {
  const wording = known.get(attribute + json) ?? compileWording(attribute, json);
  known.set(attribute + json, wording);
  return wording;
}

function compileWording(attribute: string, json: string): Wording {
  const texts = readMessages(json);
  const faults = texts ? [] : [notMessages(attribute, json)];
  const wording: Wording = { messages: {}, faults, waits: false };
  const warn = (say: (t: EmbedText) => string) => faults.push(badAttribute(attribute, say));
  for (const [key, text] of Object.entries(texts ?? {})) {
    const original = originalOf(key);
    const unknown = (name: string) => warn((t) => t("embed.fault.unknownValue", { key, name }));
    if (!original) warn((t) => t("embed.fault.unknownKey", { key }));
    else if (OLD_FORM.test(text)) warn((t) => t("embed.fault.oldForm", { key }));
    else if (!NEEDS_PARSER.test(text)) wording.messages[key] = plain(text, original, unknown);
    else if (!compile) wording.waits = true;
    else {
      try {
        const message = compile(text);
        const misfits = misfitsOf(message, original);
        for (const { name } of misfits) unknown(name);
        if (misfits.length === 0) wording.messages[key] = message;
      } catch {
        warn((t) => t("embed.fault.badMessage", { key }));
      }
    }
  }
  return wording;
}

/** Text and `{name}` alone. A name that the message is not given stays as it is written. */
function plain(
  text: string,
  original: CompiledMessage,
  unknown: (name: string) => void,
): CompiledMessage {
  const values = valuesOf(original);
  return text.split(/\{(\w+)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (values.has(part)) return values.get(part) ? [part, NUMBER] : [part];
    unknown(part);
    return `{${part}}`;
  });
}
