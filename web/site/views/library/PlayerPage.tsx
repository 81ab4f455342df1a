import type { JSX } from "preact";
import type { Habit, Tally } from "../../../core/files/library.ts";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { progressText } from "../../../core/i18n/compiled/progress.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { ALL, addressOfList, changeQuery, MINE, NO_FILTER } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { ResultBar } from "../../ui/library/ResultBar.tsx";
import { useList } from "../../ui/library/use-list.ts";
import { useLibraryWords } from "../../ui/library/words.ts";
import { BackLink } from "./BackLink.tsx";
import { Mistakes } from "./Mistakes.tsx";
import { Progress } from "./Progress.tsx";
import "./player.css";
import { named } from "../../../core/game/named.ts";

const USUAL_OPENINGS = 6;

/** A player's score and openings with each colour, over all games. The user's has their ratings too. */
export function PlayerPage({ name: given }: { name: string | undefined }): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const progress = useText(progressText);
  const you = useText(playText)("player.you");
  const name = given ?? you;
  const isYou = name === you;
  const all = useList(ALL);
  return (
    <div class="page games player-page">
      <BackLink list={isYou ? MINE : ALL} />
      <h2>
        <bdi>{isYou ? progress("progress.title") : name}</bdi>
      </h2>
      {isYou && <Progress />}
      {typeof all === "object" ? (
        <div>
          {COLORS.map((color) => (
            <Side
              key={color}
              name={name}
              color={color}
              habits={all.index.habits(name, color === "white")}
            />
          ))}
        </div>
      ) : (
        <p>{all ? t("library.fault") : app("app.loading")}</p>
      )}
      {isYou && <p class="small-print">{t("player.whoIsYou")}</p>}
      {typeof all === "object" && <Mistakes key={name} all={all} name={name} isYou={isYou} />}
    </div>
  );
}

function Side({
  name,
  color,
  habits,
}: {
  name: string;
  color: Color;
  habits: Habit[];
}): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const sum = (part: keyof Tally): number => habits.reduce((n, { tally }) => n + tally[part], 0);
  const total = {
    games: sum("games"),
    white: sum("white"),
    draws: sum("draws"),
    black: sum("black"),
  };
  const [won, drawn, lost] = [total[color], total.draws, total[opponent(color)]];
  const percent = Math.round((100 * (won + drawn / 2)) / (won + drawn + lost));
  const list = (habit = ""): void => {
    changeQuery(ALL, { ...NO_FILTER, player: name, color, habit });
    go(addressOfList(ALL));
  };
  return (
    <section>
      <h3>{t("filter.as", { color: named.color(color) })}</h3>
      <p>
        {won + drawn + lost > 0
          ? t("player.score", { percent, won, drawn, lost })
          : t("player.none")}
      </p>
      {total.games > 0 && (
        <ul class="habits" aria-label={t("player.openings")}>
          <li>
            <button type="button" onClick={() => list()}>
              <b>{t("list.all")}</b>
              <span>{say.number(total.games)}</span>
              <ResultBar tally={total} />
            </button>
          </li>
          {habits.slice(0, USUAL_OPENINGS).map(({ id, bug, shape, tally }) => (
            <li key={id}>
              <button type="button" onClick={() => list(id)}>
                <span>
                  {bug && <TileIcon face={{ color, bug }} />}
                  {say.habit({ bug, shape })}
                </span>
                <span>{say.number(tally.games)}</span>
                <ResultBar tally={tally} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
