import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { gamesText } from "../../../core/i18n/compiled/games.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { flush } from "../../state/match/current.ts";
import { isYourTurn } from "../../state/match/listing.ts";
import { namePlayer } from "../../state/match/players.ts";
import { formatPoints, hasNextGame } from "../../state/match/terms.ts";
import { database } from "../../state/storage/database.ts";
import { games as savedGames } from "../../state/storage/saved-game.ts";
import { ShowMore } from "../../ui/controls/ShowMore.tsx";
import { openNewGame } from "../../ui/menu/dialogs.ts";
import { EvictionNotice } from "./Backup.tsx";
import { deletions } from "./deletions.ts";
import { faultOf, type StorageFault } from "./faults.ts";
import { GameCard } from "./GameCard.tsx";
import {
  type Card,
  cardsOf,
  earlierVersions,
  latestFirst,
  readLibrary,
  type Shelved,
  yoursFirst,
} from "./library.ts";
import { scores } from "./scores.ts";
import "./games.css";

const PAGE = 24;

interface GamesViewProps {
  /** The ids of the games that a filter has chosen, if there is one. */
  chosen: string[] | undefined;
  /** Whether their order is the one to show. */
  isSorted: boolean;
  /** The filters, for when there are games. */
  children: ComponentChildren;
}

/** The user's own games, as cards. */
export function GamesView({ chosen, isSorted, children }: GamesViewProps): JSX.Element {
  const t = useText(gamesText);
  const app = useText(appText);
  const play = useText(playText);
  const shelf = useSignal<Shelved[] | StorageFault | undefined>(undefined);
  const revision = useSignal(0);
  const refresh = (): void => {
    revision.value++;
  };

  useEffect(() => savedGames.watch(refresh), []);
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const show = (found: Shelved[] | StorageFault): void => {
      if (!signal.aborted) shelf.value = found;
    };
    flush()
      .then(readLibrary)
      .then(show, (error: unknown) => {
        const fault = faultOf(error);
        show(fault);
        if (fault === "slow") database.answers().then(refresh);
      });
    return () => life.abort();
  }, [revision.value]);

  const deleted = deletions.value.map((deletion) => deletion.shelved);
  // The list is read again after a deletion, but not at once.
  const isStale = ({ key, raw }: Shelved): boolean =>
    deleted.some((gone) => gone.key === key && JSON.stringify(gone.raw) === JSON.stringify(raw));
  const games = Array.isArray(shelf.value) ? shelf.value.filter((game) => !isStale(game)) : [];
  const all = yoursFirst(latestFirst([...games, ...deleted]));
  const ranks = chosen && new Map<unknown, number>(chosen.map((id, rank) => [id, rank]));
  const rankOf = ({ key }: Shelved): number => ranks?.get(key) ?? 0;
  const shown = all.filter((game) => !ranks || ranks.has(game.key) || deleted.includes(game));
  if (isSorted) shown.sort((a, b) => rankOf(a) - rankOf(b));
  const listed = cardsOf(shown);
  const earlier = earlierVersions(games);
  const groupOf = ([{ content }]: Card): string =>
    typeof content === "string"
      ? "unreadable"
      : content.ending && !isYourTurn(content) && !hasNextGame(content.game, content.ending)
        ? "finished"
        : "unfinished";
  const group = (name: "unfinished" | "finished" | "unreadable"): JSX.Element => (
    <Group
      title={t(`games.${name}`)}
      games={listed.filter((card) => groupOf(card) === name)}
      earlier={earlier}
    />
  );
  return (
    <div>
      {shelf.value === undefined && <p>{app("app.loading")}</p>}
      {typeof shelf.value === "string" && <p>{t(`games.${shelf.value}`)}</p>}
      {Array.isArray(shelf.value) && all.length === 0 && (
        <div class="games-empty">
          <p>{t("games.empty")}</p>
          <button type="button" class="button primary" onClick={openNewGame}>
            {play("new.title")}
          </button>
        </div>
      )}
      {all.length > 0 && children}
      {group("unfinished")}
      {all.length > 0 && <EvictionNotice />}
      <Scores games={shown.filter((game) => !earlier.has(game) && !deleted.includes(game))} />
      {group("finished")}
      {group("unreadable")}
    </div>
  );
}

interface GroupProps {
  title: string;
  games: Card[];
  earlier: Set<Shelved>;
}

function Group({ title, games, earlier }: GroupProps): JSX.Element | null {
  const shown = useSignal(PAGE);
  if (games.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="game-cards">
        {games.slice(0, shown.value).map(([shelved, ...before]) => (
          <GameCard
            key={String(shelved.key)}
            shelved={shelved}
            before={before}
            isEarlier={earlier.has(shelved)}
          />
        ))}
      </ul>
      <ShowMore shown={shown} total={games.length} step={PAGE} />
    </section>
  );
}

function Scores({ games }: { games: Shelved[] }): JSX.Element | null {
  const t = useText(gamesText);
  const locale = useLocale();
  const finished = games.flatMap(({ content }) => {
    if (typeof content === "string" || !content.ending) return [];
    const { computer, playedFrom } = content.game;
    if (playedFrom !== undefined) return [];
    const name = (color: "white" | "black"): string =>
      computer ? namePlayer(color, content.names[color], computer)(locale) : content.names[color];
    return { names: { white: name("white"), black: name("black") }, winner: content.ending.winner };
  });
  const pairs = scores(finished);
  if (pairs.length === 0) return null;
  return (
    <ul class="scores" aria-label={t("games.scores")}>
      {pairs.map(({ players, points }) => (
        <li key={players.join()}>
          <bdi>{players[0]}</bdi> <b>{points.map(formatPoints).join(" – ")}</b>{" "}
          <bdi>{players[1]}</bdi>
        </li>
      ))}
    </ul>
  );
}
