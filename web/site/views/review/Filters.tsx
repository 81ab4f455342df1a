import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { ReadGame } from "../../../core/files/protocol.ts";
import { Select } from "../../../ui/Fields.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { type Filter, filter, games, RESULTS } from "../../state/review/collection.ts";
import { reviewText } from "../../state/review/text.ts";
import { useLibraryWords } from "../../ui/library/words.ts";

const MOST_SUGGESTIONS = 300;

export function Filters(): JSX.Element {
  const t = useText(reviewText);
  const say = useLibraryWords();
  const id = useId();
  const { players, gameTypes, shapes } = useMemo(() => {
    const valuesOf = (pick: (game: ReadGame) => string | string[]): string[] =>
      [...new Set(games.value.flatMap(({ game }) => pick(game)))].filter(Boolean).sort();
    return {
      players: valuesOf(({ white, black }) => [white, black]),
      gameTypes: valuesOf(({ gameType }) => gameType),
      shapes: valuesOf(({ shape }) => shape ?? ""),
    };
  }, [games.value]);
  const { player, result, gameType, shape } = filter.value;
  const change = (changes: Partial<Filter>): void => {
    filter.value = { ...filter.peek(), ...changes };
  };
  const any = ["", t("list.any")] as const;
  const suggestions = players.filter((name) => name.toLowerCase().includes(player.toLowerCase()));
  return (
    <search class="filters">
      <div class="field">
        <label for={id}>{t("list.player")}</label>
        <input
          id={id}
          type="search"
          list={`${id}-names`}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          value={player}
          onInput={(event) => change({ player: event.currentTarget.value })}
        />
        <datalist id={`${id}-names`}>
          {suggestions.slice(0, MOST_SUGGESTIONS).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <Select<Filter["result"]>
        label={t("list.result")}
        value={result}
        options={[any, ...RESULTS.map((each) => [each, t(`result.${each}`)] as const)]}
        onChange={(value) => change({ result: value })}
      />
      <Select
        label={t("list.bugs")}
        value={gameType}
        options={[any, ...gameTypes.map((each) => [each, say.bugSet(each)] as const)]}
        onChange={(value) => change({ gameType: value })}
      />
      <Select
        label={t("list.shape")}
        value={shape}
        options={[any, ...shapes.map((each) => [each, say.shape(each)] as const)]}
        onChange={(value) => change({ shape: value })}
      />
    </search>
  );
}
