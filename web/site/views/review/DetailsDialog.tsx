import type { JSX } from "preact";
import { COLORS } from "../../../core/game/lookup.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT } from "../../../core/game/session.ts";
import type { Ending } from "../../../core/game/types.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { type DialogProps, openDialog } from "../../ui/dialog/overlays.tsx";

const TAGS = ["White", "Black", "Date", "Event"] as const;

const ENDINGS: Ending[] = [
  ...COLORS.flatMap((winner): Ending[] => [
    { winner, how: "resignation" },
    { winner, how: "time" },
  ]),
  { how: "agreement" },
  { how: "repetition" },
];

const idOf = (ending: Ending | undefined): string =>
  ending ? `${ending.winner} ${ending.how}` : "";

export function openDetails(review: Review): void {
  openDialog((props) => <DetailsDialog {...props} review={review} />);
}

function DetailsDialog({ review, onClose }: DialogProps & { review: Review }): JSX.Element {
  const session = review.session.value;
  const t = useText(reviewText);
  const words = useWords();
  session.edits.value;
  const { ending, moves, mustPass } = viewAt(session, viewAt(session, ROOT).lineEnd);
  const endedByRules = moves.length === 0 && !mustPass;
  const known = !ending || ENDINGS.some((other) => idOf(other) === idOf(ending));
  const endings = known ? ENDINGS : [ending, ...ENDINGS];
  return (
    <Dialog title={t("details.title")} onClose={onClose}>
      <form method="dialog">
        <div class="field-pair">
          {TAGS.map((tag) => (
            <label key={tag}>
              {t(`details.${tag}`)}
              <input
                type="text"
                autoComplete="off"
                placeholder={tag === "Date" ? "YYYY.MM.DD" : undefined}
                defaultValue={session.tag(tag)}
                onInput={({ currentTarget }) =>
                  review.type(tag, () => session.setTag(tag, currentTarget.value.trim()))
                }
                onBlur={() => review.finishTyping()}
              />
            </label>
          ))}
        </div>
        {!endedByRules && (
          <Select
            label={t("list.result")}
            value={idOf(ending)}
            options={[
              ["", t("result.unfinished")],
              ...endings.map((each) => [idOf(each), words.ending(each)] as const),
            ]}
            onChange={(id) => session.setEnding(endings.find((each) => idOf(each) === id))}
          />
        )}
        <button type="submit" class="button primary">
          {t("details.done")}
        </button>
      </form>
    </Dialog>
  );
}
