import type { JSX } from "preact";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { ALL, addressOfList, MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import type { Collection } from "../../state/storage/collections.ts";
import type { ListedStudy } from "../../state/studies/list.ts";
import { useLibraryWords } from "../../ui/library/words.ts";

interface ListTabsProps {
  collections: Collection[];
  studies: ListedStudy[];
  chosen: string;
}

export function ListTabs({ collections, studies, chosen }: ListTabsProps): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const tab = (id: string, name: string, icon?: IconName, count?: number): JSX.Element => (
    <label key={id} data-chosen={id === chosen}>
      <input
        type="radio"
        name="list"
        checked={id === chosen}
        onChange={() => go(addressOfList(id))}
      />
      {icon && <Icon name={icon} />}
      <bdi>{name}</bdi>
      {count !== undefined && <small>{say.number(count)}</small>}
    </label>
  );
  return (
    <div class="shelves" role="radiogroup" aria-label={t("list.which")}>
      {([MINE, REVIEWS, ALL] as const).map((id) => tab(id, t(`list.${id}`)))}
      {collections.map(({ id, name, count }) => tab(id, name, "folder", count))}
      {studies.map(({ id, name, count }) => tab(id, name, "cap", count))}
    </div>
  );
}
