import type { JSX } from "preact";
import { playText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { currentIsKept, currentMatch } from "../../state/match/current.ts";

/** What starting a game will do to the one on the table. */
export function TableNote(): JSX.Element {
  const t = useText(playText);
  const kept = currentIsKept.value;
  const known = currentMatch.value?.begun && kept !== undefined;
  return <p class="small-print">{known && t(kept ? "new.keeps" : "new.loses")}</p>;
}
