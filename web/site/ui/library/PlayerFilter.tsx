import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import { useText } from "../../../ui/surroundings.ts";
import type { GameList } from "../../state/library/lists.ts";
import { addressOfPlayer, changeQuery, OPENED, queryOf } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";

const SUGGESTIONS = 6;

interface PlayerFilterProps {
  list: GameList;
  /** Players to offer before the busiest. */
  likely?: string[];
}

/** Typing narrows the list by either name. One tap chooses a player, and another their colour. */
export function PlayerFilter({ list, likely = [] }: PlayerFilterProps): JSX.Element | null {
  const t = useText(libraryText);
  const { filter } = queryOf(list.id);
  const { search, player, color } = filter;
  const found = useMemo(() => {
    list.select();
    return list.index.findPlayers(search, [search, ...likely], SUGGESTIONS);
  }, [list, filter, likely.join()]);
  if (!player && !search && found.length === 0) return null;

  const choose = (name = ""): void =>
    changeQuery(list.id, { search: "", player: name, color: "", habit: "" });
  return (
    <fieldset class="chips" aria-label={t("filter.player")}>
      {!player && (
        <input
          type="search"
          aria-label={t("filter.find")}
          placeholder={t("filter.find")}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          value={search}
          onInput={(event) => changeQuery(list.id, { search: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && search && found[0] && choose(found[0])}
        />
      )}
      {(player ? [player] : found).map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-pressed={!!player}
          onClick={() => choose(player ? "" : name)}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
      {player &&
        COLORS.map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={color === each}
            onClick={() => changeQuery(list.id, { color: color === each ? "" : each, habit: "" })}
          >
            {t("filter.as", { color: named.color(each) })}
          </button>
        ))}
      {player && list.id !== OPENED && <a href={addressOfPlayer(player)}>{t("player.page")}</a>}
    </fieldset>
  );
}
