import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT } from "../../../core/game/session.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import { chosen, matching } from "../../state/review/collection.ts";
import { LIST, openListed } from "../../state/review/opening.ts";
import { reviewText } from "../../state/review/text.ts";
import { openDetails } from "./DetailsDialog.tsx";
import { sayDate } from "./facts.ts";
import type { Study } from "./study.ts";

/** Who played, when, and how it ended. */
export function Heading({ study }: { study: Study }): JSX.Element {
  const session = study.session.value;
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
      <ListStepper />
      <div class="game-heading">
        <div>
          <h2>
            <bdi>{white || words.color("white")}</bdi> – <bdi>{black || words.color("black")}</bdi>
          </h2>
          {ending && <p>{words.ending(ending)}</p>}
          <p class="small-print">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <IconButton icon="pen" label={t("details.title")} onClick={() => openDetails(study)} />
      </div>
      {comment && <p class="aside comment preface">{comment}</p>}
    </>
  );
}

function ListStepper(): JSX.Element | null {
  const t = useText(reviewText);
  const games = matching.value;
  const index = chosen.value ? games.indexOf(chosen.value) : -1;
  if (index < 0) return null;
  const step = (
    icon: "previous" | "next",
    game = games[index + (icon === "next" ? 1 : -1)],
  ): JSX.Element => (
    <IconButton
      icon={icon}
      label={t(`list.${icon}`)}
      disabled={!game}
      onClick={() => game && openListed(game)}
    />
  );
  return (
    <div class="list-stepper">
      {step("previous")}
      <button type="button" class="icon-button" title={t("list.back")} onClick={() => go(LIST)}>
        {t("list.place", { number: index + 1, count: games.length })}
      </button>
      {step("next")}
    </div>
  );
}
