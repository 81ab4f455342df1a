import type { JSX } from "preact";
import type { Session } from "../../../core/game/session.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";

interface ForksProps {
  session: Session;
  notation: string;
  choices: number[];
}

/** The moves that the record has after this one, where it has several. */
export function Forks({ session, notation, choices }: ForksProps): JSX.Element | null {
  const t = useText(reviewText);
  const words = useWords();
  if (choices.length < 2) return null;
  return (
    <fieldset class="prompt forks" aria-label={t("line.choices")}>
      {choices.map((node) => {
        const spelt = session.entry(node, notation)?.spelt;
        return (
          <button type="button" key={node} class="move" onClick={() => session.goTo(node)}>
            {spelt?.piece ? spelt.text : words.t("history.pass")}
          </button>
        );
      })}
    </fieldset>
  );
}
