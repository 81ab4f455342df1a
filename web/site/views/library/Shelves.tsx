import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { addressOfList } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import type { Collection } from "../../state/storage/collections.ts";
import type { ListedStudy } from "../../state/studies/list.ts";

const KINDS = {
  collection: { icon: "folder", count: "list.count" },
  study: { icon: "cap", count: "list.chapters" },
} as const;

interface ShelvesProps {
  collections: Collection[];
  studies: ListedStudy[];
}

/** A card for each collection and study, which leads to its page. */
export function Shelves({ collections, studies }: ShelvesProps): JSX.Element | null {
  const t = useText(libraryText);
  const card = (
    kind: keyof typeof KINDS,
    { id, name, count }: Collection | ListedStudy,
  ): JSX.Element => (
    <a key={id} href={addressOfList(id)} data-kind={kind} title={name}>
      <Icon name={KINDS[kind].icon} />
      <bdi>{name}</bdi> <small>{t(KINDS[kind].count, { count })}</small>
    </a>
  );
  if (collections.length + studies.length === 0) return null;
  return (
    <div class="shelves">
      {collections.map((collection) => card("collection", collection))}
      {studies.map((study) => card("study", study))}
    </div>
  );
}
