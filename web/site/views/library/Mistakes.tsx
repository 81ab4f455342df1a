import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { libraryText } from "../../state/library/text.ts";
import { openSaved } from "../../state/review/opening.ts";
import { savedReviews } from "../../state/review/saved.ts";
import { causesOf, isSerious, type Judged, judgedMoves } from "./judged-moves.ts";

const LISTED = 6;

/** Where a player's games go wrong, as far as the coach has judged them. */
export function Mistakes({ name, isYou }: { name: string; isYou: boolean }): JSX.Element | null {
  const t = useText(libraryText);
  const words = useWords();
  const judged = useSignal<Judged[] | undefined>(undefined);
  useEffect(() => {
    savedReviews().then((reviews) => {
      judged.value = judgedMoves(reviews, name, isYou);
    });
  }, []);
  const moves = judged.value;
  if (!moves || (moves.length === 0 && !isYou)) return null;
  const serious = moves.filter(isSerious);
  const games = new Set(moves.map(({ review }) => review)).size;
  return (
    <section class="mistakes">
      <h3>{t("mistakes.title")}</h3>
      <p>{games > 0 ? t("mistakes.from", { games }) : t("mistakes.none")}</p>
      <ul>
        {(["opening", "middle", "late"] as const).map((phase) => {
          const inPhase = moves.filter((move) => move.phase === phase);
          const counts = { count: inPhase.filter(isSerious).length, total: inPhase.length };
          return inPhase.length > 0 && <li key={phase}>{t(`mistakes.${phase}`, counts)}</li>;
        })}
      </ul>
      <ul class="causes">
        {causesOf(serious).map(([cause, count]) => (
          <li key={cause}>
            {t(`cause.${cause}`)} <b>×{count}</b>
          </li>
        ))}
      </ul>
      <div class="chips">
        {serious.slice(0, LISTED).map((move) => (
          <button
            key={move}
            type="button"
            class="button"
            onClick={() => openSaved(move.review.id, move.ply + 1)}
          >
            <bdi>
              {t("mistakes.at", {
                game: COLORS.map((color, at) => move.names[at] || words.color(color)).join(" – "),
                ply: move.ply + 1,
              })}
            </bdi>
          </button>
        ))}
      </div>
    </section>
  );
}
