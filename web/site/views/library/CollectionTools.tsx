import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { COLORS } from "../../../core/game/lookup.ts";
import { presets } from "../../../core/game/session.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { type Catalogue, refreshCatalogue, type Shelf } from "../../state/library/catalogue.ts";
import { latestImport } from "../../state/library/importing.ts";
import { sessionOfLink } from "../../state/library/loose.ts";
import { allLinks, tooLargeForBackup, writeCollection } from "../../state/library/portable.ts";
import { addressOfShelf } from "../../state/library/query.ts";
import { blankStudy, changeChapters } from "../../state/library/studies.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { exploring } from "../../state/review/exploring.ts";
import { openBlank } from "../../state/review/opening.ts";
import {
  type Collection,
  changeCollection,
  purgeCollection,
} from "../../state/storage/collections.ts";
import { download } from "../../ui/download.ts";
import { NameField } from "./NameField.tsx";

/** A larger collection makes no study. */
const MOST_CHAPTERS = 200;

function change({ id }: Collection, changes: Partial<Collection>): void {
  changeCollection(id, () => changes).catch(reportLibraryFault);
}

interface ToolsProps {
  catalogue: Catalogue;
  shelf: Shelf;
  of: Collection;
}

export function CollectionTools({ catalogue, shelf, of: collection }: ToolsProps): JSX.Element {
  const t = useText(libraryText);
  const words = useWords();
  const written = useSignal<number | undefined>(undefined);
  const all = catalogue.shelves.flatMap((each) => each.collection ?? []);
  const report = latestImport.value;
  const isImporting = report?.state === "reading" && report.id === collection.id;

  const save = async (): Promise<void> => {
    if (written.peek() !== undefined) return;
    written.value = 0;
    try {
      const file = await writeCollection(collection, (progress) => {
        written.value = Math.floor(100 * progress);
      });
      download(`${collection.name}.pgn`, file);
    } finally {
      written.value = undefined;
    }
  };
  const explore = (): void => {
    exploring.value = true;
    openBlank({ ...presets().ultimate, opening: "free" });
  };
  const makeStudy = async (): Promise<void> => {
    const chapters = (await allLinks(collection)).flatMap((link) => {
      const session = sessionOfLink(link);
      if (!session) return [];
      const names = COLORS.map((color) => session.playerName(color) || words.color(color));
      const title = session.tag("Chapter") ?? names.join(" – ");
      session.dispose();
      return [{ title, link, ply: 0 }];
    });
    const study = blankStudy(t("study.of", { name: collection.name }));
    await changeChapters(study, () => chapters);
    await refreshCatalogue();
    go(addressOfShelf(study.id));
  };
  const button = (label: string, run: () => unknown): JSX.Element => (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
  return (
    <>
      <div class="collection-tools">
        <NameField
          label={t("collection.name")}
          value={collection.name}
          onChange={(name) => change(collection, { name })}
        />
        {button(t("collection.explore"), explore)}
        {button(written.value === undefined ? t("collection.export") : `${written.value}%`, () =>
          save().catch(reportLibraryFault),
        )}
        {!collection.chapters &&
          shelf.count <= MOST_CHAPTERS &&
          button(t("collection.toStudy"), () => makeStudy().catch(reportLibraryFault))}
        <IconButton
          icon="trash"
          label={t("collection.delete")}
          disabled={isImporting}
          onClick={() => change(collection, { deleted: Date.now() })}
        />
      </div>
      {collection.partial && !isImporting && <p class="library-note">{t("collection.partial")}</p>}
      {tooLargeForBackup(all).includes(collection) && (
        <p class="library-note">{t("collection.large", { name: collection.name })}</p>
      )}
    </>
  );
}

export function DeletedCollections({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const t = useText(libraryText);
  return (
    <>
      {catalogue.deleted.map((collection) => (
        <div key={collection.id} class="deleted-collection">
          <p role="alert">{t("collection.deleted", { name: collection.name })}</p>
          <button
            type="button"
            class="button"
            onClick={() => change(collection, { deleted: undefined })}
          >
            {t("library.undo")}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => purgeCollection(collection.id).catch(reportLibraryFault)}
          >
            {t("collection.purge")}
          </button>
        </div>
      ))}
    </>
  );
}
