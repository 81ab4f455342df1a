/** A host's own wording. */
import { originalOf, slotsOf } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";
import { badAttribute } from "./text.ts";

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

/** What is wrong with an attribute's wording. */
export function checkWording(attribute: string, json: string): BadOption[] {
  const messages = readMessages(json);
  if (!messages) return [notMessages(attribute, json)];
  return Object.entries(messages).flatMap(([key, text]) => {
    const original = originalOf(key);
    if (!original) return badAttribute(attribute, (t) => t("embed.fault.unknownKey", { key }));
    return slotsOf(text)
      .filter((name) => !slotsOf(original).includes(name))
      .map((name) => badAttribute(attribute, (t) => t("embed.fault.unknownValue", { key, name })));
  });
}
