import type { JSX } from "preact";
import type { Habit, Tally } from "../../../core/files/library.ts";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import type { Color } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import type { Catalogue } from "../../state/library/catalogue.ts";
import { ALL, addressOfShelf, filter, LATEST_FIRST, NO_FILTER } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { ResultBar } from "../../ui/library/ResultBar.tsx";
import { useLibraryWords } from "../../ui/library/words.ts";
import { Mistakes } from "./Mistakes.tsx";

const USUAL_OPENINGS = 6;

/** A player's score and openings with each colour, over the whole library. */
export function PlayerPage({
  catalogue,
  name,
}: {
  catalogue: Catalogue;
  name: string;
}): JSX.Element {
  const t = useText(libraryText);
  const isYou = name === useText(playText)("player.you");
  const all = catalogue.shelf(ALL);
  if (all) catalogue.select(all, { ...NO_FILTER, player: name }, LATEST_FIRST);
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
            habits={catalogue.index.habits(name, color === "white")}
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
  const list = (shape = ""): void => {
    filter.value = { ...NO_FILTER, player: name, color, shape };
    go(addressOfShelf(ALL));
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
              <b>{t("shelf.all")}</b>
              <span>{say.number(total.games)}</span>
              <ResultBar tally={total} />
            </button>
          </li>
          {habits.slice(0, USUAL_OPENINGS).map(({ bug, shape, tally }) => (
            <li key={`${bug} ${shape}`}>
              <button type="button" onClick={() => list(shape)}>
                <span>
                  {bug && <TileIcon face={{ color, bug }} />}
                  {[bug && words.bug(bug), shape && say.shape(shape)].filter(Boolean).join(", ") ||
                    "–"}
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
