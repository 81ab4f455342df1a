import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { COLORS } from "../../../core/game/lookup.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { addressOfPlayer, changeFilter, filter } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";

const SUGGESTIONS = 6;

/** One tap chooses a player, and another their colour. `players` has the likeliest first. */
export function PlayerFilter({ players }: { players: string[] }): JSX.Element | null {
  const t = useText(libraryText);
  const words = useWords();
  const typed = useSignal("");
  const { player, color } = filter.value;
  if (!player && players.length === 0) return null;

  const sought = typed.value.trim().toLowerCase();
  const found = sought ? players.filter((name) => name.toLowerCase().includes(sought)) : players;
  const offered = player ? [player] : found.slice(0, SUGGESTIONS);
  const choose = (name = ""): void => {
    typed.value = "";
    changeFilter({ player: name, color: "" });
  };
  return (
    <fieldset class="chips" aria-label={t("filter.player")}>
      {!player && players.length > SUGGESTIONS && (
        <input
          type="search"
          aria-label={t("filter.find")}
          placeholder={t("filter.find")}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
          onKeyDown={(event) =>
            event.key === "Enter" &&
            sought &&
            choose(found.find((name) => name.toLowerCase() === sought) ?? found[0])
          }
        />
      )}
      {offered.map((name) => (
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
            onClick={() => changeFilter({ color: color === each ? "" : each })}
          >
            {t("filter.as", { color: words.color(each) })}
          </button>
        ))}
      {player && <a href={addressOfPlayer(player)}>{t("player.page")}</a>}
    </fieldset>
  );
}
