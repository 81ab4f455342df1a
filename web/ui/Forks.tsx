import type { JSX } from "preact";
import type { Session } from "../core/game/session.ts";
import { useWords } from "./surroundings.ts";

interface ForksProps {
  session: Session;
  notation: string;
  choices: number[];
  label: string;
}

/** The moves that the record has after this one, where it has several. */
export function Forks({ session, notation, choices, label }: ForksProps): JSX.Element | null {
  const words = useWords();
  if (choices.length < 2) return null;
  return (
    <fieldset class="prompt forks" aria-label={label}>
      {choices.map((node) => {
        const entry = session.entry(node, notation);
        return (
          <button type="button" key={node} class="move" onClick={() => session.goTo(node)}>
            {entry?.spelt.piece ? entry.spelt.text : words.t("history.pass")}
            {entry?.sign}
          </button>
        );
      })}
    </fieldset>
  );
}
