import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { translator } from "../../../core/i18n/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { abandonMatch, currentMatch, flush } from "../../state/match/current.ts";
import { playerLabel } from "../../state/match/players.ts";
import { restoreBackup, writeBackup } from "../../state/storage/backup.ts";
import { games as savedGames } from "../../state/storage/saved-game.ts";
import { toast } from "../../state/toasts.ts";
import { openNewGame } from "../../ui/dialogs.ts";
import { download } from "../../ui/download.ts";
import { ShowMore } from "../../ui/ShowMore.tsx";
import { GameCard } from "./GameCard.tsx";
import { type Replays, readLibrary, type Shelved } from "./library.ts";
import { formatPoints, scores } from "./scores.ts";
import { gamesText } from "./text.ts";
import "./games.css";

const PAGE = 24;

/** For the `catch` of anything that writes to the database. */
function reportStorage(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  toast({ say: (locale) => translator(gamesText, locale)("games.blocked") });
}

export default function GamesView(): JSX.Element {
  const t = useText(gamesText);
  const app = useText(appText);
  const play = useText(playText);
  const shelf = useSignal<Shelved[] | "blocked" | undefined>(undefined);
  const revision = useSignal(0);
  const replays = useMemo((): Replays => new Map(), []);
  const refresh = (): void => {
    revision.value++;
  };

  useEffect(() => savedGames.watch(refresh), []);
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const show = (found: Shelved[] | "blocked"): void => {
      if (!signal.aborted) shelf.value = found;
    };
    flush()
      .then(() => readLibrary(replays, signal))
      .then(show, (error: unknown) => {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        show("blocked");
      });
    return () => life.abort();
  }, [revision.value]);

  const remove = async (shelved: Shelved): Promise<void> => {
    if (currentMatch.peek()?.id === shelved.key) abandonMatch();
    const putBack = await savedGames.remove(shelved.key);
    refresh();
    toast({
      say: (locale) => translator(gamesText, locale)("games.deleted"),
      action: {
        say: (locale) => translator(gamesText, locale)("games.undo"),
        run: () => putBack().then(refresh, reportStorage),
      },
    });
  };

  const games = Array.isArray(shelf.value) ? shelf.value : [];
  const groupOf = ({ content }: Shelved): string =>
    typeof content === "string" ? "unreadable" : content.ending ? "finished" : "unfinished";
  return (
    <div class="page games">
      <header>
        <h2>{app("nav.games")}</h2>
        <BackupButtons onImport={refresh} />
      </header>
      {shelf.value === undefined && <p>{app("app.loading")}</p>}
      {shelf.value === "blocked" && <p>{t("games.blocked")}</p>}
      {shelf.value?.length === 0 && (
        <div class="games-empty">
          <p>{t("games.empty")}</p>
          <button type="button" class="button primary" onClick={openNewGame}>
            {play("new.title")}
          </button>
        </div>
      )}
      <Scores games={games} />
      {(["unfinished", "finished", "unreadable"] as const).map((group) => (
        <Group
          key={group}
          title={t(`games.${group}`)}
          games={games.filter((shelved) => groupOf(shelved) === group)}
          onDelete={(shelved) => remove(shelved).catch(reportStorage)}
        />
      ))}
    </div>
  );
}

interface GroupProps {
  title: string;
  games: Shelved[];
  onDelete: (shelved: Shelved) => void;
}

function Group({ title, games, onDelete }: GroupProps): JSX.Element | null {
  const shown = useSignal(PAGE);
  if (games.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="game-cards">
        {games.slice(0, shown.value).map((shelved) => (
          <GameCard
            key={String(shelved.key)}
            shelved={shelved}
            onDelete={() => onDelete(shelved)}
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
    const { computer } = content.game;
    const name = (color: "white" | "black"): string =>
      computer ? playerLabel(color, content.names[color], computer, locale) : content.names[color];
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

function BackupButtons({ onImport }: { onImport: () => void }): JSX.Element {
  const t = useText(gamesText);
  const picker = useRef<HTMLInputElement>(null);
  const save = async (): Promise<void> => {
    const name = `hive-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, await writeBackup(), "application/json");
  };
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    const result = await restoreBackup(file);
    onImport();
    toast({
      say: (locale) => {
        const say = translator(gamesText, locale);
        if (typeof result === "string") return say(`backup.${result}`, { name: file.name });
        return say("backup.restored", result.games);
      },
    });
  };
  return (
    <div class="button-row">
      <button type="button" class="button" onClick={() => save().catch(reportStorage)}>
        <Icon name="download" />
        {t("backup.export")}
      </button>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="share" />
        {t("backup.import")}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => restore(event.currentTarget).catch(reportStorage)}
      />
    </div>
  );
}
