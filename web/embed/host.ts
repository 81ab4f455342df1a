/** What a board takes from the page around it. */
import { type Locale, pickLanguage } from "../core/i18n/text.ts";
import { orientationFor } from "../features/notation/overlay.ts";
import type { Surroundings } from "../ui/surroundings.ts";
import { type Attributes, readAttributes } from "./attributes.ts";
import type { Open } from "./machine.ts";
import type { SrcBase } from "./src.ts";
import { readWording, type Wording } from "./wording.ts";

const MESSAGES = "data-hive-messages";
const DARK = "(prefers-color-scheme: dark)";

/** The custom properties that the canvas reads. It cannot notice a change by itself. */
const CANVAS_COLORS =
  "ink paper accent throw last danger green red blue yellow white-tile black-tile".split(" ");

export function attributesOf(element: Element): Attributes {
  return readAttributes((name) => element.getAttribute(name));
}

/** Only the iframe's entry sets these. */
export function srcBaseOf(element: HTMLElement): SrcBase {
  const { srcBase = element.baseURI, srcOrigin } = element.dataset;
  return { url: srcBase, onlyOrigin: srcOrigin };
}

export function surroundingsOf(element: Element, open?: Open): Surroundings {
  const { options, drawings } = open ?? {};
  const needed = drawings?.grid ? orientationFor(drawings.grid) : undefined;
  return {
    locale: localeOf(element),
    appearance: {
      dark: isDark(element),
      tileSet: options?.tiles ?? "classic",
      orientation: options?.orientation ?? needed ?? "pointy",
    },
  };
}

/** An attribute's values on an element and all round it, out of shadow roots too. Nearest first. */
function inherited(element: Element, name: string): string[] {
  return lineageOf(element).flatMap((each) => each.getAttribute(name)?.trim() || []);
}

function lineageOf(element: Element): Element[] {
  const lineage: Element[] = [];
  let node: Node | null = element;
  for (; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) lineage.push(node);
  }
  return lineage;
}

/** Each attribute that rewords a board. The later ones prevail, key by key. */
export function wordingsOf(element: Element): Wording[] {
  const own = element.getAttribute("messages")?.trim();
  const shared = inherited(element, MESSAGES).map((json) => readWording(MESSAGES, json));
  return own ? [...shared.reverse(), readWording("messages", own)] : shared.reverse();
}

export function localeOf(element: Element): Locale {
  const [lang] = inherited(element, "lang");
  const language = pickLanguage(lang ? [lang] : navigator.languages);
  const messages = Object.assign({}, ...wordingsOf(element).map((wording) => wording.messages));
  // A host may word a language that we lack, and its plurals follow that language's rules.
  const [own = language] = /^[a-z]{2,3}\b/i.exec(lang ?? "") ?? [];
  return { language, overrides: { language: language === "en" ? own : language, messages } };
}

/** By the attribute; else by the page's `color-scheme`, if it names only one; else by the system. */
function isDark(element: Element): boolean {
  const theme = element.getAttribute("theme")?.trim().toLowerCase();
  const scheme = theme && theme !== "auto" ? theme : getComputedStyle(element).colorScheme;
  const dark = scheme.includes("dark");
  return dark === scheme.includes("light") ? matchMedia(DARK).matches : dark;
}

export function canvasColors(element: Element): string {
  const style = getComputedStyle(element);
  return CANVAS_COLORS.map((name) => style.getPropertyValue(`--hive-${name}`)).join();
}

/**
 * Calls back when the attributes, the language, the messages or the colours may have changed. A
 * change that can only concern the colours is not urgent, since it can wait until the board is seen.
 */
export function watchHost(
  element: Element,
  changed: (urgent: boolean) => void,
  signal: AbortSignal,
): void {
  const isUrgent = ({ target, attributeName }: MutationRecord): boolean =>
    target === element || attributeName === "lang" || attributeName === MESSAGES;
  const observer = new MutationObserver((records) => changed(records.some(isUrgent)));
  // Any attribute of an ancestor may switch the page's theme.
  for (const each of lineageOf(element)) observer.observe(each, { attributes: true });
  matchMedia(DARK).addEventListener("change", () => changed(false), { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Calls back when any wasm of the page traps. */
export function watchTraps(trapped: () => void, signal: AbortSignal): void {
  const hear = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError) trapped();
  };
  addEventListener("error", (event) => hear(event.error), { signal });
  addEventListener("unhandledrejection", (event) => hear(event.reason), { signal });
}
