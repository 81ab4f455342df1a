import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import type { Color } from "../../../core/game/types.ts";
import { byLinkText } from "../../../core/i18n/compiled/by-link.ts";
import { gamesText } from "../../../core/i18n/compiled/games.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { resumeMatch } from "../../state/match/current.ts";
import { opensOnTable } from "../../state/match/listing.ts";
import { namePlayer, sayStanding } from "../../state/match/players.ts";
import { dutyOf, gameNumber, mayAnalyse } from "../../state/match/terms.ts";
import { go } from "../../state/navigation.ts";
import { reviewSavedGame } from "../../state/review/entry.ts";
import { download } from "../../ui/controls/download.ts";
import { Thumbnail } from "../../ui/library/Thumbnail.tsx";
import { deleteGame, deletionOf, undoDeletion } from "./deletions.ts";
import { lastPosition, type Shelved, type Summary } from "./library.ts";

const THUMBNAIL = 92;

interface CardProps {
  shelved: Shelved;
  /** The other games of its match, the latest first. */
  before: Shelved[];
  /** Whether the list has a later version of the same game. */
  isEarlier: boolean;
}

/** A deleted game's card keeps its size, so that no other slides under the finger. */
export function GameCard({ shelved, before, isEarlier }: CardProps): JSX.Element {
  const t = useText(gamesText);
  const card = useRef<HTMLLIElement>(null);
  const isDamaged = typeof shelved.content !== "string" && !lastPosition(shelved.content.game);
  const content = isDamaged ? "damaged" : shelved.content;
  const deletion = deletionOf(shelved);
  const pressed = useRef(false);
  useLayoutEffect(() => {
    if (pressed.current) card.current?.querySelector("button")?.focus({ preventScroll: true });
    pressed.current = false;
  }, [deletion]);
  const press = (): void => {
    pressed.current = true;
    for (const game of [...before, shelved]) {
      const own = deletionOf(game);
      if (!deletion) deleteGame(game);
      else if (own) undoDeletion(own);
    }
  };

  const remove = <IconButton icon="trash" label={t("games.delete")} onClick={press} />;
  const undo = deletion && (
    <>
      <button type="button" class="button" onClick={press}>
        {t("games.undo")}
      </button>
      <span role="alert">{t(before.length > 0 ? "games.matchDeleted" : "games.deleted")}</span>
    </>
  );
  return (
    <li class={deletion ? "deleted-card" : "game-card"} ref={card}>
      {typeof content === "string" ? (
        <p>{t(`games.${content}`)}</p>
      ) : (
        <Facts summary={content} isEarlier={isEarlier} />
      )}
      {before.length > 0 && <EarlierGames games={before} disabled={!!deletion} />}
      <div class="button-row">
        {undo ?? (
          <>
            {typeof content === "string" ? (
              <Download raw={shelved.raw} />
            ) : (
              <Doors summary={content} />
            )}
            {content !== "newer" && remove}
          </>
        )}
      </div>
    </li>
  );
}

function EarlierGames({ games, disabled }: { games: Shelved[]; disabled: boolean }): JSX.Element {
  const t = useText(gamesText);
  const play = useText(playText);
  const summaries = games.flatMap(({ content }) => (typeof content === "string" ? [] : content));
  return (
    <details class="earlier-games">
      <summary>{t("games.before", { count: summaries.length })}</summary>
      {summaries.reverse().map(({ game, names, ending, plies }) => {
        const winner = ending?.winner && namePlayer(ending.winner, names[ending.winner]);
        const result = winner ? play("result.win", { player: winner }) : play("result.draw");
        return (
          <div key={game.id}>
            <bdi>
              {t("games.inMatch", {
                number: game.series ? gameNumber(game.series) : 1,
                result: ending ? result : t("games.unfinished"),
                count: plies,
              })}
            </bdi>
            <button
              type="button"
              class="button"
              disabled={disabled}
              onClick={() => (ending ? reviewSavedGame(game) : resumeMatch(game) && go("#/"))}
            >
              {t(ending ? "games.review" : "games.resume")}
            </button>
          </div>
        );
      })}
    </details>
  );
}

function Download({ raw }: { raw: unknown }): JSX.Element {
  const t = useText(gamesText);
  const save = (): void => download("hive-record.json", JSON.stringify(raw, undefined, 1));
  return (
    <button type="button" class="button" onClick={save}>
      {t("games.download")}
    </button>
  );
}

function Facts({ summary, isEarlier }: { summary: Summary; isEarlier: boolean }): JSX.Element {
  const t = useText(gamesText);
  const words = useWords();
  const locale = useLocale();
  const { game, names, turn, plies } = summary;
  const { tiles = [], ending } = lastPosition(game) ?? {};
  const link = useText(byLinkText);
  const play = useText(playText);
  const name = (color: Color) => namePlayer(color, names[color], game.computer, game.byLink);
  const { series } = game;
  const duty = dutyOf(game.byLink, summary);
  const date = new Date(game.updated).toLocaleString(locale.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <>
      <Thumbnail tiles={tiles} size={THUMBNAIL} />
      <div class="game-facts">
        <h4>
          {COLORS.map((color) => (
            <span key={color} data-color={color}>
              <span class="seat-marker" />
              <bdi>{name(color)(locale)}</bdi>
            </span>
          ))}
        </h4>
        {series && (
          <p>
            <strong>{sayStanding(series, ending, name, locale)}</strong>
          </p>
        )}
        {(ending || !duty) && (
          <p>
            {series &&
              `${play("series.game", { game: gameNumber(series), games: series.bestOf })} · `}
            {ending ? words.ending(ending) : words.t("status.turn", { color: named.color(turn) })}
          </p>
        )}
        {duty && (
          <p>
            {duty === "wait" ? (
              link("link.duty.wait")
            ) : (
              <strong>{link(`link.duty.${duty}`)}</strong>
            )}
          </p>
        )}
        <p class="small-print">{t("games.facts", { count: plies, date })}</p>
        {isEarlier && <p class="small-print">{t("games.earlier")}</p>}
      </div>
    </>
  );
}

function Doors({ summary }: { summary: Summary }): JSX.Element {
  const { game, ending } = summary;
  const t = useText(gamesText);
  return (
    <>
      {opensOnTable(summary) && (
        <button type="button" class="button primary" onClick={() => resumeMatch(game) && go("#/")}>
          {t("games.resume")}
        </button>
      )}
      {mayAnalyse(game, ending) && (
        <button type="button" class="button" onClick={() => reviewSavedGame(game)}>
          {t("games.review")}
        </button>
      )}
    </>
  );
}
