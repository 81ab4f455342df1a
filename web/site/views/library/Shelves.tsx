import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import type { Catalogue, Shelf } from "../../state/library/catalogue.ts";
import { ALL, addressOfShelf, MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { useLibraryWords } from "../../ui/library/words.ts";

/** Shown while the library loads, so that nothing moves under a finger when it has. */
const ALWAYS: Shelf[] = [MINE, REVIEWS, ALL].map((id) => ({ id, blocks: [], count: 0 }));

interface ShelvesProps {
  catalogue: Catalogue | undefined;
  chosen: string;
}

export function Shelves({ catalogue, chosen }: ShelvesProps): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  return (
    <>
      <div class="shelves" role="radiogroup" aria-label={t("shelf.title")}>
        {(catalogue?.shelves ?? ALWAYS).map((shelf) => (
          <label key={shelf.id} data-chosen={shelf.id === chosen}>
            <input
              type="radio"
              name="shelf"
              checked={shelf.id === chosen}
              onChange={() => go(addressOfShelf(shelf.id))}
            />
            <bdi>{say.shelf(shelf)}</bdi>
            {shelf.collection && <small>{say.number(shelf.count)}</small>}
          </label>
        ))}
      </div>
      {!!catalogue?.unreadable && <p class="library-note">{t("library.unreadable")}</p>}
    </>
  );
}
