import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { closeDialog } from "../../state/dialog.ts";
import { openSaved } from "../../state/review/opening.ts";
import { savedReviews } from "../../state/review/saved.ts";
import { summaryOf } from "../../state/review/summary.ts";
import { reviewText } from "../../state/review/text.ts";
import type { SavedReview } from "../../state/storage/saved-review.ts";
import { bringBack, type Deleted } from "../../state/storage/trash.ts";
import { ShowMore } from "../../ui/controls/ShowMore.tsx";
import { Thumbnail } from "../../ui/library/Thumbnail.tsx";
import { deleteThing, reportTrashFault } from "../../ui/trash/delete.ts";

const PAGE = 8;
const PICTURE = 56;

/** The reviews that the user has worked on. */
export function KeptReviews(): JSX.Element | null {
  const t = useText(reviewText);
  const kept = useSignal<SavedReview[]>([]);
  useEffect(() => {
    savedReviews().then((found) => {
      kept.value = found;
    });
  }, []);
  const reviews = kept.value;
  const shown = useSignal(PAGE);
  if (reviews.length === 0) return null;
  return (
    <>
      <h3>{t("kept.title")}</h3>
      <ul class="kept-reviews">
        {reviews.slice(0, shown.value).map((kept) => (
          <KeptReview key={kept.id} kept={kept} />
        ))}
      </ul>
      <ShowMore shown={shown} total={reviews.length} step={4 * PAGE} />
    </>
  );
}

/** A deleted one keeps its row, since a toast would lie behind the dialog. */
function KeptReview({ kept }: { kept: SavedReview }): JSX.Element | null {
  const t = useText(reviewText);
  const locale = useLocale();
  const deleted = useSignal<Promise<Deleted | undefined> | undefined>(undefined);
  const summary = useMemo(() => summaryOf(kept.link, locale), [kept, locale]);
  if (!summary) return null;
  const { names, note, moves, tiles } = summary;
  const date = new Date(kept.updated).toLocaleString(locale.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const toggle = async (): Promise<void> => {
    const deletion = deleted.peek();
    deleted.value = deletion ? undefined : deleteThing("reviews", kept.id, `${names}: ${note}`);
    const entry = await (deletion ?? deleted.peek());
    if (deletion && entry) await bringBack(entry).catch(reportTrashFault);
    // It failed, and a toast says why.
    else if (!entry) closeDialog();
  };
  return (
    <li>
      <button
        type="button"
        class="kept"
        disabled={!!deleted.value}
        onClick={() => openSaved(kept.id)}
      >
        <Thumbnail tiles={tiles} size={PICTURE} />
        <b>
          <bdi>{names}</bdi>
        </b>
        <bdi class="note">{note}</bdi>
        <span class="small-print">
          {deleted.value ? t("kept.deleted") : t("kept.facts", { count: moves, date })}
        </span>
      </button>
      <IconButton
        icon={deleted.value ? "undo" : "trash"}
        label={t(deleted.value ? "line.undo" : "kept.delete")}
        onClick={toggle}
      />
    </li>
  );
}
