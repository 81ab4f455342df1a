import "./turn-mark.css";
import type { JSX } from "preact";
import { playText } from "../../core/i18n/sections.ts";
import { useText } from "../../ui/surroundings.ts";
import { currentMatch, resumeMatch } from "../state/match/current.ts";
import { yourTurn } from "../state/match/waiting.ts";
import { fragmentOf, go, place } from "../state/navigation.ts";

/** Shows that a friend waits in a game that is not on the screen, and leads to it. */
export function TurnMark(): JSX.Element | null {
  const t = useText(playText);
  const shown = place.value.view === "play" && currentMatch.value?.id;
  const [first, ...others] = yourTurn.value.filter(({ game }) => game.id !== shown);
  if (!first) return null;
  const open = (): void =>
    go(fragmentOf(others.length === 0 && resumeMatch(first.game) ? "play" : "games"));
  return (
    <button type="button" class="turn-mark" onClick={open}>
      <span>{t("welcome.yourTurn")}</span>
    </button>
  );
}
