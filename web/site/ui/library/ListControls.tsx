import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { translator } from "../../../core/i18n/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { explore } from "../../state/library/explored.ts";
import { countLeftOut, exportShown } from "../../state/library/export.ts";
import { type GameList, loadList } from "../../state/library/lists.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import { toast } from "../../state/toasts.ts";
import { download } from "../controls/download.ts";
import { ActiveFilters, FilterFields } from "./GameFilters.tsx";
import { PlayerFilter } from "./PlayerFilter.tsx";
import { useLibraryWords } from "./words.ts";

interface ListControlsProps {
  id: string;
  /** For the file that Export writes. */
  name: string;
  /** The user's own games are shown without it, until they are filtered. */
  list: GameList | undefined;
  /** Whether the filters are unfolded. */
  unfolded: Signal<boolean>;
  /** More things to do with the games shown. */
  children?: ComponentChildren;
}

/** What stands above every list of games: its filters, its count, Explore and Export. */
export function ListControls({
  id,
  name,
  list,
  unfolded,
  children,
}: ListControlsProps): JSX.Element {
  const t = useText(libraryText);
  const count = list?.select().count;
  return (
    <search class="game-controls">
      <div class="list-tools">
        <FoldButton unfolded={unfolded} />
        <button type="button" class="button" onClick={() => explore(id)}>
          <Icon name="search" />
          {t("list.explore")}
        </button>
        <ExportButton id={id} name={name} disabled={count === 0} />
        {children}
      </div>
      {list && <PlayerFilter list={list} />}
      {unfolded.value && <FilterFields id={id} />}
      {list && (
        <div class="chips list-state">
          <p role="status">
            {count === list.total
              ? t("list.count", { count: list.total })
              : t("list.some", { shown: count ?? 0, count: list.total })}
          </p>
          <ActiveFilters list={list} />
        </div>
      )}
      {list?.hasGaps && <p class="library-note">{t("library.unreadable")}</p>}
    </search>
  );
}

export function FoldButton({ unfolded }: { unfolded: Signal<boolean> }): JSX.Element {
  const t = useText(libraryText);
  const toggle = (): void => {
    unfolded.value = !unfolded.peek();
  };
  return (
    <button type="button" class="button" aria-expanded={unfolded.value} onClick={toggle}>
      <Icon name="settings" />
      {t("filter.title")}
    </button>
  );
}

function ExportButton(props: { id: string; name: string; disabled: boolean }): JSX.Element {
  const say = useLibraryWords();
  const t = useText(libraryText);
  const percent = useSignal<number | undefined>(undefined);
  const save = async (): Promise<void> => {
    if (props.disabled || percent.peek() !== undefined) return;
    percent.value = 0;
    const hear = (progress: number): void => {
      percent.value = Math.floor(100 * progress);
    };
    try {
      const list = await loadList(props.id);
      if (!list) return;
      const file = await exportShown(list, hear);
      if (file.size > 0) download(`${props.name}.pgn`, file);
      if (countLeftOut(list) > 0)
        toast({ say: (locale) => translator(libraryText, locale)("list.exportLeftOut") });
    } finally {
      percent.value = undefined;
    }
  };
  return (
    <button
      type="button"
      class="button"
      title={t("list.exportShown")}
      aria-disabled={props.disabled}
      onClick={() => save().catch(reportLibraryFault)}
    >
      <Icon name="download" />
      {percent.value === undefined ? t("list.export") : say.percent(percent.value)}
    </button>
  );
}
