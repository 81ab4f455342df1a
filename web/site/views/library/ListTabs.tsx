import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { ALL, addressOfList, MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import type { Collection } from "../../state/storage/collections.ts";
import type { ListedStudy } from "../../state/studies/list.ts";
import { useLibraryWords } from "../../ui/library/words.ts";

const CARDS = {
  collection: { icon: "folder", count: "list.count" },
  study: { icon: "cap", count: "list.chapters" },
} as const;

interface ListTabsProps {
  collections: Collection[];
  studies: ListedStudy[];
  chosen: string;
}

export function ListTabs({ collections, studies, chosen }: ListTabsProps): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const choice = (id: string, kind: string, content: ComponentChildren): JSX.Element => (
    <label key={id} data-kind={kind} data-chosen={id === chosen}>
      <input
        type="radio"
        name="list"
        checked={id === chosen}
        onChange={() => go(addressOfList(id))}
      />
      {content}
    </label>
  );
  const card = (
    kind: keyof typeof CARDS,
    { id, name, count }: Collection | ListedStudy,
  ): JSX.Element =>
    choice(
      id,
      kind,
      <>
        <Icon name={CARDS[kind].icon} />
        <bdi>{name}</bdi> <small>{t(CARDS[kind].count, say.counted(count))}</small>
      </>,
    );
  return (
    <div role="radiogroup" aria-label={t("list.which")}>
      <div class="list-tabs">
        {([MINE, REVIEWS, ALL] as const).map((id) => choice(id, "tab", t(`list.${id}`)))}
      </div>
      {collections.length + studies.length > 0 && (
        <div class="shelves">
          {collections.map((collection) => card("collection", collection))}
          {studies.map((study) => card("study", study))}
        </div>
      )}
    </div>
  );
}
