import type { JSX } from "preact";
import type { GameFilter } from "../../../core/files/library.ts";
import { Select, Switch } from "../../../ui/Fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { GameList } from "../../state/library/lists.ts";
import {
  COLUMNS,
  changeQuery,
  clearQuery,
  isFiltered,
  isSorted,
  NO_FILTER,
  queryOf,
  usualOrder,
} from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { SHAPES, useLibraryWords } from "./words.ts";
import "./library.css";

const BUG_SETS = ["", "+MLP", "+M", "+L", "+P", "+ML", "+MP", "+LP"].map((each) => `Base${each}`);
const RESULTS = ["white", "black", "draw", "unfinished"] as const;

/** The fields that are typed in, each with its kind. */
const TYPED = [
  ["since", "date"],
  ["until", "date"],
  ["minPlies", "number"],
  ["maxPlies", "number"],
  ["event", "text"],
  ["minRating", "number"],
  ["without", "text"],
] as const;

type Chosen = [name: "result" | "bugs" | "shape", options: (readonly [string, string])[]];

/** The fields that are chosen from a menu, each with its options. */
function useMenus(): Chosen[] {
  const t = useText(libraryText);
  const say = useLibraryWords();
  return [
    ["result", RESULTS.map((each) => [each, t(`result.${each}`)])],
    ["bugs", BUG_SETS.map((each) => [each, say.bugSet(each)])],
    ["shape", SHAPES.map((each) => [each, say.shape(each)])],
  ];
}

/** Every filter but the player, and the order. */
export function FilterFields({ id }: { id: string }): JSX.Element {
  const t = useText(libraryText);
  const { filter, order } = queryOf(id);
  return (
    <div class="game-filters">
      {useMenus().map(([name, options]) => (
        <Select
          key={name}
          label={t(`filter.${name}`)}
          value={filter[name]}
          options={[["", t("filter.any")], ...options]}
          onChange={(value) => changeQuery(id, { [name]: value })}
        />
      ))}
      <Select
        label={t("column.sort")}
        value={order.column}
        options={(["added", ...COLUMNS] as const).map((each) => [each, t(`column.${each}`)])}
        onChange={(column) => {
          const usual = usualOrder(id);
          changeQuery(
            id,
            {},
            column === usual.column ? usual : { column, falling: column === "date" },
          );
        }}
      />
      {TYPED.map(([name, type]) => (
        <label key={name} class="field" data-name={name}>
          {t(`filter.${name}`)}
          <input
            {...{ type: type as "text" }}
            min={type === "number" ? 0 : undefined}
            autoCapitalize="off"
            value={filter[name]}
            onInput={(event) => changeQuery(id, { [name]: event.currentTarget.value })}
          />
        </label>
      ))}
      <Switch
        label={t("filter.withoutRobots")}
        checked={filter.withoutRobots}
        onChange={(withoutRobots) => changeQuery(id, { withoutRobots })}
      />
    </div>
  );
}

interface ActiveFiltersProps {
  list: GameList;
  /** For where the choice of a player is out of sight. */
  withPlayer?: boolean;
}

/** Whatever has been set on a list, so that no game is missing without a cause in sight. */
export function ActiveFilters({ list, withPlayer }: ActiveFiltersProps): JSX.Element | null {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const menus = useMenus();
  const query = queryOf(list.id);
  const { filter, order } = query;
  if (!isFiltered(query) && !isSorted(list.id, query)) return null;

  const habits = filter.habit ? list.index.habits(filter.player, filter.color !== "black") : [];
  const habit = habits.find(({ id }) => id === filter.habit);
  const labels: [keyof GameFilter, string | undefined][] = [
    ["habit", habit ? say.habit(habit) : t("filter.shape")],
    ...menus.map(([name, options]): [typeof name, string | undefined] => [
      name,
      options.find(([value]) => value === filter[name])?.[1],
    ]),
    ...TYPED.map(([name]): [typeof name, string] => [
      name,
      t("filter.set", { name: t(`filter.${name}`), value: filter[name] }),
    ]),
    ["withoutRobots", t("filter.noRobots")],
  ];
  const chip = (label: string | undefined, remove: () => void): JSX.Element => (
    <button key={label} type="button" class="button" title={t("filter.remove")} onClick={remove}>
      <bdi>{label}</bdi>
      <Icon name="close" />
    </button>
  );
  const player = filter.player || filter.search;
  const { undated, unreadDate: date } = list.select();
  return (
    <>
      <div class="chips active-filters">
        {withPlayer &&
          player &&
          chip(t("filter.set", { name: t("filter.player"), value: player }), () =>
            changeQuery(list.id, { search: "", player: "", color: "", habit: "" }),
          )}
        {labels.map(
          ([name, label]) =>
            filter[name] && chip(label, () => changeQuery(list.id, { [name]: NO_FILTER[name] })),
        )}
        {isSorted(list.id, query) &&
          chip(
            t("filter.set", { name: t("column.sort"), value: t(`column.${order.column}`) }),
            () => changeQuery(list.id, {}, usualOrder(list.id)),
          )}
        <button type="button" class="clear" onClick={() => clearQuery(list.id)}>
          {t("filter.clear")}
        </button>
      </div>
      {undated > 0 && (
        <p class="library-note">
          {t("filter.undated", { count: undated })} {date && t("filter.unreadDate", { date })}
        </p>
      )}
    </>
  );
}
