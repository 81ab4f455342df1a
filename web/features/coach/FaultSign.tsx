import type { JSX } from "preact";
import { useText } from "../../ui/surroundings.ts";
import type { Fault } from "./game-review.ts";
import { coachText } from "./text.ts";

const SIGNS: Record<Fault, string> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  missedWin: "×",
};

interface SignProps {
  fault: Fault;
  /** Its name is written beside it. */
  named?: boolean;
}

export function FaultSign({ fault, named }: SignProps): JSX.Element {
  const name = useText(coachText)(`verdict.${fault}`);
  return (
    <i
      class="fault-sign"
      data-fault={fault}
      data-sign={SIGNS[fault]}
      role="img"
      aria-label={name}
      aria-hidden={named}
      title={name}
    />
  );
}
