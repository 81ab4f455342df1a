import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { Session } from "../../../core/game/session.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { openSaved } from "../../state/review/opening.ts";
import { deleteReview, savedReviews } from "../../state/review/saved.ts";
import { reviewText } from "../../state/review/text.ts";
import type { SavedReview } from "../../state/storage/saved-review.ts";
import { ShowMore } from "../../ui/ShowMore.tsx";

const PAGE = 8;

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

function KeptReview({ kept }: { kept: SavedReview }): JSX.Element | null {
  const t = useText(reviewText);
  const words = useWords();
  const { language } = useLocale();
  /** Set while it is deleted, to what brings it back. */
  const deleted = useSignal<ReturnType<typeof deleteReview> | undefined>(undefined);
  const opened = useMemo(() => Session.fromLink(kept.link), [kept]);
  if (!opened.ok) return null;
  const session = opened.value;
  const [white, black] = COLORS.map((color) => session.playerName(color) || words.color(color));
  const count = session.order().filter((step) => typeof step === "number").length;
  const date = new Date(kept.updated).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button
        type="button"
        class="kept"
        disabled={!!deleted.value}
        onClick={() => openSaved(kept.id)}
      >
        <b>
          <bdi>{white}</bdi> – <bdi>{black}</bdi>
        </b>
        <span class="small-print">
          {deleted.value ? t("kept.deleted") : t("kept.facts", { count, date })}
        </span>
      </button>
      <IconButton
        icon={deleted.value ? "undo" : "trash"}
        label={t(deleted.value ? "line.undo" : "kept.delete")}
        onClick={() => {
          const deletion = deleted.peek();
          deletion?.then((putBack) => putBack());
          deleted.value = deletion ? undefined : deleteReview(kept);
        }}
      />
    </li>
  );
}
