/** How a game was decided, in two sentences. */
import type { Fall, Lead, Story } from "../../core/engine/index.ts";
import { opponent } from "../../core/game/lookup.ts";
import { named } from "../../core/game/named.ts";
import { viewAt } from "../../core/game/notations.ts";
import type { Color } from "../../core/game/types.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { type Locale, translator } from "../../core/i18n/text.ts";
import type { GameReview } from "./game-review.ts";
import { explain } from "./reasons.ts";

/** The stretch of the game that lost it, if one did. */
export function fallOf(story: Story | undefined): Fall | undefined {
  return story?.kind === "slip" || story?.kind === "slide" ? story : undefined;
}

/** It speaks to the `reader`, if that is who lost. A game that is not over has none. */
export function tellStory(review: GameReview, locale: Locale, reader?: Color): string[] {
  const t = translator(coachText, locale);
  const story = review.summary.value?.story;
  if (!story) return [];
  if (story.kind === "draw") return [t("story.draw"), tellLead(story.lead, locale)];
  const color = named.color(story.color);
  if (story.kind === "behind" || story.kind === "offBoard") {
    return [t(`story.${story.kind}`, { ...story, color }), tellLead(story.lead, locale)];
  }
  const voice = story.color === reader ? "you" : "story";
  const { kind, before, after, worst: ply } = story;
  return [
    t(`${voice}.${kind}`, { color, before, after, ply }),
    tellCause(story, voice, review, locale),
  ];
}

function tellLead(lead: Lead | undefined, locale: Locale): string {
  const t = translator(coachText, locale);
  return lead ? t("story.lead", { ...lead, color: named.color(lead.color) }) : t("story.noLead");
}

function tellCause(fall: Fall, voice: "you" | "story", review: GameReview, locale: Locale): string {
  const t = translator(coachText, locale);
  const { cause, color, from, to, worst } = fall;
  const note = review.notes.value[worst - 1];
  const [reason] = note?.reasons ?? [];
  const sides = { color: named.color(color), other: named.color(opponent(color)) };
  if (cause.kind === "move" && reason?.reason === "allowsWin") {
    return t(reason.moves === 1 ? "story.winInOne" : "story.forcedWin", { ...sides, ...reason });
  }
  if (cause.kind === "move" && note && reason) {
    const view = viewAt(review.session, note.node);
    return explain({ ...note, reasons: [reason] }, color, view, locale);
  }
  if (cause.kind === "move" || cause.kind === "unclear") return t("story.unclear", { ply: worst });
  const counts = { own: 0, enemy: 0, was: 0, filled: 0, ...cause };
  return t(`${voice}.${cause.kind}`, { ...sides, ...counts, from, to });
}
