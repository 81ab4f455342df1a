/** What a board takes from the page around it. */
import { type Locale, pickLanguage } from "../core/i18n/text.ts";
import { readMessages } from "./options.ts";

const MESSAGES = "data-hive-messages";
const DARK = "(prefers-color-scheme: dark)";

/** The custom properties that the canvas reads. It cannot notice a change by itself. */
const CANVAS_COLORS =
  "ink paper accent throw last danger green red blue yellow white-tile black-tile".split(" ");

/** An attribute of the nearest element that has it, looking out of shadow roots too. */
function inherited(element: Element, name: string): string {
  const found = element.closest(`[${name}]:not([${name}=""])`)?.getAttribute(name);
  const root = element.getRootNode();
  return found ?? (root instanceof ShadowRoot ? inherited(root.host, name) : "");
}

export function localeOf(element: Element): Locale {
  const lang = inherited(element, "lang");
  return {
    language: pickLanguage(lang ? [lang] : navigator.languages),
    overrides: {
      ...readMessages(inherited(element, MESSAGES) || "{}"),
      ...readMessages(element.getAttribute("messages") || "{}"),
    },
  };
}

/** By the attribute; else by the page's `color-scheme`, if it names only one; else by the system. */
export function isDark(element: Element): boolean {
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
  let node: Node | null = element;
  // Any attribute of an ancestor may switch the page's theme.
  for (; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) observer.observe(node, { attributes: true });
  }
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
