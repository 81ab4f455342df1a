/** What the page needs of the computer before it is asked to play. */
import { signal } from "@preact/signals";
import type { Color } from "../game/types.ts";
import en from "../i18n/en/computer-entry.ts";
import ko from "../i18n/ko/computer-entry.ts";
import { section } from "../i18n/text.ts";
import { openInReview } from "../review/entry.ts";

export const entryText = section(en, ko);

/** An empty table offers the computer until an opponent has been chosen in New game. */
export const invitation = signal<"open" | "taken" | "over">("open");

/** The record that the review board should hand to the coach as soon as it opens. */
export const reviewWanted = signal<{ pgn: string; player: Color | undefined } | undefined>(
  undefined,
);

/** Opens a game on the review board and starts its review, for one player or else for both. */
export function reviewMyGame(pgn: string, player?: Color): void {
  reviewWanted.value = { pgn, player };
  openInReview(pgn);
}
