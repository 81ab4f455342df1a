import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintScene } from "../../../board/index.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import type { Tile } from "../../../core/game/types.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useAppearance, useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { resumeMatch } from "../../state/match/current.ts";
import { playerLabel } from "../../state/match/players.ts";
import { go } from "../../state/navigation.ts";
import { openInReview } from "../../state/review/entry.ts";
import { download } from "../../ui/download.ts";
import type { Shelved, Summary } from "./library.ts";
import { gamesText } from "./text.ts";

const THUMBNAIL = 112;

interface CardProps {
  shelved: Shelved;
  onDelete: () => void;
}

export function GameCard({ shelved, onDelete }: CardProps): JSX.Element {
  const t = useText(gamesText);
  const { content, raw } = shelved;
  const remove = <IconButton icon="trash" label={t("games.delete")} onClick={onDelete} />;
  if (typeof content !== "string") return <WholeGame summary={content} remove={remove} />;
  const save = (): void => download("hive-record.json", JSON.stringify(raw, undefined, 1));
  return (
    <li class="game-card unreadable">
      <p>{t(`games.${content}`)}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={save}>
          {t("games.download")}
        </button>
        {content === "damaged" && remove}
      </div>
    </li>
  );
}

function WholeGame({ summary, remove }: { summary: Summary; remove: JSX.Element }): JSX.Element {
  const t = useText(gamesText);
  const words = useWords();
  const locale = useLocale();
  const { game, names, ending, turn, plies } = summary;
  const date = new Date(game.updated).toLocaleString(locale.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const review = (): void => openInReview(game.pgn);
  return (
    <li class="game-card">
      <Thumbnail tiles={summary.tiles} />
      <div class="game-facts">
        <h4>
          {COLORS.map((color) => (
            <span key={color} data-color={color}>
              <span class="seat-marker" />
              <bdi>{playerLabel(color, names[color], game.computer, locale)}</bdi>
            </span>
          ))}
        </h4>
        <p>
          {ending ? words.ending(ending) : words.t("status.turn", { color: words.color(turn) })}
        </p>
        <p class="small-print">{t("games.facts", { count: plies, date })}</p>
      </div>
      <div class="button-row">
        {!ending && (
          <button
            type="button"
            class="button primary"
            onClick={() => resumeMatch(game) && go("#/")}
          >
            {t("games.resume")}
          </button>
        )}
        <button type="button" class="button" onClick={review}>
          {t("games.review")}
        </button>
        {remove}
      </div>
    </li>
  );
}

function Thumbnail({ tiles }: { tiles: Tile[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const appearance = useAppearance();
  useLayoutEffect(() => {
    if (!canvas.current) return;
    paintScene(canvas.current, { tiles }, { ...appearance, width: THUMBNAIL, height: THUMBNAIL });
  }, [tiles, appearance]);
  return <canvas class="thumbnail" ref={canvas} />;
}
