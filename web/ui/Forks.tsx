import type { JSX } from "preact";
import type { Session } from "../core/game/session.ts";
import { useWords } from "./surroundings.ts";

interface ForksProps {
  session: Session;
  notation: string;
  choices: number[];
  label: string;
  /** The buttons go with the choice, so the keyboard's focus may need another place. */
  onChosen?: () => void;
}

/** The moves that the record has after this one, where it has several. */
export function Forks(props: ForksProps): JSX.Element | null {
  const { session, notation, choices, label, onChosen } = props;
  const words = useWords();
  if (choices.length < 2) return null;
  return (
    <fieldset class="prompt forks" aria-label={label}>
      {choices.map((node) => {
        const entry = session.entry(node, notation);
        return (
          <button
            type="button"
            key={node}
            class="move"
            onClick={() => {
              session.goTo(node);
              onChosen?.();
            }}
          >
            {entry?.spelt.piece ? entry.spelt.text : words.t("history.pass")}
            {entry?.sign}
          </button>
        );
      })}
    </fieldset>
  );
}
