import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sayRecordError } from "../../../core/game/causes.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT } from "../../../core/game/session.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import type { Listed, Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { useChapter } from "./chapter.ts";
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
  const chapter = useChapter(review);
  const listed = chapter ?? review.listed;
  const player = (name: string, side: "White" | "Black"): JSX.Element => {
    const rating = session.tag(`${side}Elo`) ?? session.tag(`${side}Rating`);
    return (
      <>
        <bdi>{name || words.color(side === "White" ? "white" : "black")}</bdi>
        {rating && <small> {rating}</small>}
      </>
    );
  };
  const names = (
    <>
      {player(white, "White")} – {player(black, "Black")}
    </>
  );
  const pliesRead = Number(session.tag("CutShort"));
  const cut = { error: "damaged", ply: pliesRead + 1, flaw: "cutOff" } as const;
  const facts = [
    sayDate(session.tag("Date") ?? "", locale),
    [session.tag("Time"), session.tag("TimeZone")].filter(Boolean).join(" "),
    session.tag("Event"),
    session.tag("Site"),
  ];
  return (
    <>
      {listed && <ListStepper listed={listed} of={chapter ? "chapter" : "list"} />}
      <div class="game-heading">
        <div>
          {chapter && (
            <p class="small-print">
              <bdi>{chapter.study}</bdi>
            </p>
          )}
          <h2>{chapter ? <bdi>{chapter.title}</bdi> : names}</h2>
          {chapter && (white || black) && chapter.title !== `${white} – ${black}` && <p>{names}</p>}
          {ending && <p>{words.ending(ending)}</p>}
          {pliesRead > 0 && <p>{sayRecordError(cut, locale)}</p>}
          <p class="small-print">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <IconButton icon="pen" label={t("details.title")} onClick={() => openDetails(review)} />
      </div>
      {comment && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p class="comment preface scrolls" tabIndex={0}>
          {comment}
        </p>
      )}
    </>
  );
}

function ListStepper({ listed, of }: { listed: Listed; of: "list" | "chapter" }): JSX.Element {
  const t = useText(reviewText);
  const { number, count, back, step } = listed;
  return (
    <div class="list-stepper">
      <IconButton
        icon="previous"
        label={t(`${of}.previous`)}
        disabled={number === 1}
        onClick={() => step(-1)}
      />
      <button type="button" class="icon-button" title={t(`${of}.back`)} onClick={() => go(back)}>
        {t(`${of}.place`, { number, count })}
      </button>
      <IconButton
        icon="next"
        label={t(`${of}.next`)}
        disabled={number === count}
        onClick={() => step(1)}
      />
    </div>
  );
}
