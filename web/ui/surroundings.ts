import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Appearance } from "../board/index.ts";
import { Words } from "../core/game/words.ts";
import { type Locale, type Section, type Translate, translator } from "../core/i18n/text.ts";

/** What the page, or one embedded board, tells every panel inside it. */
export interface Surroundings {
  locale: Locale;
  appearance: Appearance;
}

export const SurroundingsContext = createContext<Surroundings>({
  locale: { language: "en" },
  appearance: {},
});

export function useLocale(): Locale {
  return useContext(SurroundingsContext).locale;
}

export function useAppearance(): Appearance {
  return useContext(SurroundingsContext).appearance;
}

export function useText<Keys extends Record<string, string>>(
  messages: Section<Keys>,
): Translate<Section<Keys>> {
  const locale = useLocale();
  return useMemo(() => translator(messages, locale), [messages, locale]);
}

export function useWords(): Words {
  const locale = useLocale();
  return useMemo(() => new Words(locale), [locale]);
}
