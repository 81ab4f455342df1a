import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { gamesOf, latestBatch, unreviewed } from "../../state/library/batch.ts";
import type { GameList } from "../../state/library/lists.ts";
import { libraryText } from "../../state/library/text.ts";
import { openSaved } from "../../state/review/opening.ts";
import { savedReviews } from "../../state/review/saved.ts";
import { reviews } from "../../state/storage/saved-review.ts";
import { useStored } from "../../ui/hooks/use-stored.ts";
import { causesOf, isSerious, judgedMoves } from "./judged-moves.ts";
import { ReviewAll } from "./ReviewAll.tsx";

const LISTED = 6;
/** Reading every review takes a while, and during a batch one is saved every few seconds. */
const REFRESH_MS = 10_000;

/** Tells of the first change at once, and of later ones at most that often. */
const changes = {
  watch(watcher: () => void): () => void {
    let [due, timer] = [0, 0];
    const tell = (): void => {
      due = Date.now() + REFRESH_MS;
      watcher();
    };
    const stops = [
      reviews.watch(() => {
        clearTimeout(timer);
        timer = window.setTimeout(tell, Math.max(due - Date.now(), 0));
      }),
      latestBatch.subscribe((batch) => batch && batch.state !== "running" && watcher()),
      () => clearTimeout(timer),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  },
};

interface MistakesProps {
  /** The list of all games. */
  all: GameList;
  name: string;
  isYou: boolean;
}

/** Where a player's games go wrong, as far as the coach has judged them. */
export function Mistakes({ all, name, isYou }: MistakesProps): JSX.Element | null {
  const t = useText(libraryText);
  const words = useWords();
  const listed = useMemo(() => gamesOf(all, name), [all]);
  const read = async () => {
    const [games, saved] = await Promise.all([listed, savedReviews()]);
    const moves = judgedMoves(saved, name, isYou);
    return { moves, total: games.length, left: unreviewed(games, saved) };
  };
  const found = useStored(read, [changes], all);
  if (typeof found !== "object") return null;
  const { moves, total, left } = found;
  if (moves.length === 0 && total === 0 && !isYou) return null;
  const serious = moves.filter(isSerious);
  const games = new Set(moves.map(({ review }) => review)).size;
  return (
    <section class="mistakes">
      <h3>{t("mistakes.title")}</h3>
      {(games > 0 || isYou) && (
        <p>{games > 0 ? t("mistakes.from", { games }) : t("mistakes.none")}</p>
      )}
      <ReviewAll name={name} total={total} left={left} />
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
