import type { JSX } from "preact";
import type { Habit, Tally } from "../../../core/files/library.ts";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { ALL, addressOfList, changeQuery, NO_FILTER } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { ResultBar } from "../../ui/library/ResultBar.tsx";
import { useList } from "../../ui/library/use-list.ts";
import { useLibraryWords } from "../../ui/library/words.ts";
import { Mistakes } from "./Mistakes.tsx";

const USUAL_OPENINGS = 6;

/** A player's score and openings with each colour, over the whole library. */
export function PlayerPage({ name }: { name: string }): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const isYou = name === useText(playText)("player.you");
  const all = useList(ALL);
  if (typeof all !== "object") return <p>{all ? t("library.fault") : app("app.loading")}</p>;
  return (
    <article class="player-page">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      {isYou && <p class="library-note">{t("player.whoIsYou")}</p>}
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
      <Mistakes key={name} name={name} isYou={isYou} />
    </article>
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
  const words = useWords();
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
      <h4>{t("filter.as", { color: words.color(color) })}</h4>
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
