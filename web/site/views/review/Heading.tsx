import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT } from "../../../core/game/session.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import type { Listed, Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { openDetails } from "./DetailsDialog.tsx";
import { sayDate } from "./facts.ts";

/** Who played, when, and how it ended. */
export function Heading({ review }: { review: Review }): JSX.Element {
  const session = review.session.value;
  const t = useText(reviewText);
  const words = useWords();
  const locale = useLocale();
  const { ending, comment } = useMemo(() => {
    const start = viewAt(session, ROOT);
    return { comment: start.comment, ending: viewAt(session, start.lineEnd).ending };
  }, [session, session.edits.value]);
  const [white, black] = [session.playerName("white"), session.playerName("black")];
  const facts = [
    sayDate(session.tag("Date") ?? "", locale),
    session.tag("Event"),
    session.tag("Site"),
  ];
  return (
    <>
      {review.listed && <ListStepper listed={review.listed} />}
      <div class="game-heading">
        <div>
          <h2>
            <bdi>{white || words.color("white")}</bdi> – <bdi>{black || words.color("black")}</bdi>
          </h2>
          {ending && <p>{words.ending(ending)}</p>}
          <p class="small-print">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <IconButton icon="pen" label={t("details.title")} onClick={() => openDetails(review)} />
      </div>
      {comment && <p class="aside comment preface">{comment}</p>}
    </>
  );
}

function ListStepper({ listed }: { listed: Listed }): JSX.Element {
  const t = useText(reviewText);
  const { number, count, back, step } = listed;
  return (
    <div class="list-stepper">
      <IconButton
        icon="previous"
        label={t("list.previous")}
        disabled={number === 1}
        onClick={() => step(-1)}
      />
      <button type="button" class="icon-button" title={t("list.back")} onClick={() => go(back)}>
        {t("list.place", { number, count })}
      </button>
      <IconButton
        icon="next"
        label={t("list.next")}
        disabled={number === count}
        onClick={() => step(1)}
      />
    </div>
  );
}
