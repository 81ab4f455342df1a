import type { JSX } from "preact";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { useText } from "../../ui/surroundings.ts";
import { type Remark, SIGNS } from "./game-review.ts";

interface SignProps {
  remark: Remark;
  /** Its name is written beside it. */
  named?: boolean;
}

export function VerdictSign({ remark, named }: SignProps): JSX.Element {
  const name = useText(coachText)(`verdict.${remark}`);
  return (
    <i
      class="fault-sign"
      data-fault={remark}
      data-sign={remark === "missedWin" ? "×" : SIGNS[remark]}
      role="img"
      aria-label={name}
      aria-hidden={named}
      title={name}
    />
  );
}
