import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { resumeMatch } from "../../state/match/current.ts";
import { linkText } from "../../state/match/link-text.ts";
import { opensOnTable } from "../../state/match/listing.ts";
import { playerLabel } from "../../state/match/players.ts";
import { dutyOf, mayAnalyse } from "../../state/match/terms.ts";
import { go } from "../../state/navigation.ts";
import { openInReview } from "../../state/review/entry.ts";
import { download } from "../../ui/download.ts";
import { Thumbnail } from "../../ui/library/Thumbnail.tsx";
import { deleteGame, deletionOf, undoDeletion } from "./deletions.ts";
import { lastPosition, type Shelved, type Summary } from "./library.ts";
import { gamesText } from "./text.ts";

const THUMBNAIL = 112;

interface CardProps {
  shelved: Shelved;
  /** Whether the list has a later version of the same game. */
  isEarlier: boolean;
}

/** A deleted game's card keeps its size, so that no other slides under the finger. */
export function GameCard({ shelved, isEarlier }: CardProps): JSX.Element {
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
    if (deletion) undoDeletion(deletion);
    else deleteGame(shelved);
  };

  const remove = <IconButton icon="trash" label={t("games.delete")} onClick={press} />;
  const undo = deletion && (
    <>
      <button type="button" class="button" onClick={press}>
        {t("games.undo")}
      </button>
      <span role="alert">{t("games.deleted")}</span>
    </>
  );
  return (
    <li class={deletion ? "deleted-card" : "game-card"} ref={card}>
      {typeof content === "string" ? (
        <p>{t(`games.${content}`)}</p>
      ) : (
        <Facts summary={content} isEarlier={isEarlier} />
      )}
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
  const link = useText(linkText);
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
              <bdi>{playerLabel(color, names[color], game.computer, locale, game.byLink)}</bdi>
            </span>
          ))}
        </h4>
        {(ending || !duty) && (
          <p>
            {ending ? words.ending(ending) : words.t("status.turn", { color: words.color(turn) })}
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
        <button
          type="button"
          class="button"
          onClick={() =>
            openInReview(game.pgn, undefined, game.computer && opponent(game.computer.color))
          }
        >
          {t("games.review")}
        </button>
      )}
    </>
  );
}
