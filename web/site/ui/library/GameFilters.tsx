import type { ComponentChildren, JSX } from "preact";
import type { GameFilter } from "../../../core/files/library.ts";
import { Select } from "../../../ui/Fields.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { changeFilter, filter, isFiltered, NO_FILTER } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { RESULTS } from "../../state/review/collection.ts";
import { reviewText } from "../../state/review/text.ts";
import { SHAPES, useLibraryWords } from "./words.ts";
import "./library.css";

const BUG_SETS = ["", "+MLP", "+M", "+L", "+P", "+ML", "+MP", "+LP"].map((each) => `Base${each}`);

/** Every filter but the player, folded away. `children` are more fields. */
export function GameFilters({ children }: { children?: ComponentChildren }): JSX.Element {
  const t = useText(libraryText);
  const review = useText(reviewText);
  const say = useLibraryWords();
  const { player: _player, color: _color, ...folded } = filter.value;
  const count = Object.values(folded).filter(Boolean).length;

  const select = (name: keyof GameFilter, label: string, all: [string, string][]): JSX.Element => (
    <Select
      label={label}
      value={filter.value[name]}
      options={[["", review("list.any")], ...all]}
      onChange={(value) => changeFilter({ [name]: value })}
    />
  );
  const input = (
    name: "since" | "until" | "minPlies" | "maxPlies" | "without",
    type: "date" | "number" | "text",
  ): JSX.Element => (
    <label class="field" data-name={name}>
      {t(`filter.${name}`)}
      <input
        {...{ type: type as "text" }}
        min={type === "number" ? 0 : undefined}
        autoCapitalize="off"
        value={filter.value[name]}
        onInput={(event) => changeFilter({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <details class="game-filters">
      <summary>{count > 0 ? t("filter.some", { count }) : t("filter.title")}</summary>
      <div>
        {children}
        {select(
          "result",
          review("list.result"),
          RESULTS.map((each) => [each, review(`result.${each}`)]),
        )}
        {select(
          "bugs",
          review("list.bugs"),
          BUG_SETS.map((each) => [each, say.bugSet(each)]),
        )}
        {select(
          "shape",
          review("list.shape"),
          SHAPES.map((each) => [each, say.shape(each)]),
        )}
        {input("since", "date")}
        {input("until", "date")}
        {input("minPlies", "number")}
        {input("maxPlies", "number")}
        {input("without", "text")}
        <button
          type="button"
          class="button"
          aria-disabled={!isFiltered.value}
          onClick={() => changeFilter(NO_FILTER)}
        >
          {t("filter.clear")}
        </button>
      </div>
    </details>
  );
}
