import type { JSX } from "preact";
import { SIDES } from "../../core/game/lookup.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";
import type { Color, Side } from "../../core/game/types.ts";
import { useAppearance, useText, useWords } from "../../ui/surroundings.ts";
import { countOpen, saySiege, siegeText } from "./text.ts";

/** The east side of the dial: a block, an arrowhead that points at the Queen, or a thin line. */
const SHAPES: Record<Side, string> = {
  filled: "M10.5-5 17-8.7V8.7L10.5 5z",
  threatened: "M10.5 0 17-5V5z",
  open: "M15.5-7.9 17-8.7V8.7L15.5 7.9z",
};

/** A Queen's six sides as they lie on the board, round the number of those that are open. */
export function Dial({ session, color }: { session: Session; color: Color }): JSX.Element {
  const sides = siegesOf(session)[color]?.sides;
  const label = saySiege(useText(siegeText), useWords(), color, sides);
  return (
    <span
      class="dial"
      role="img"
      aria-label={label}
      title={label}
      data-placed={!!sides}
      data-orientation={useAppearance().orientation}
    >
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        {SIDES.map(([name], index) => {
          const side = sides?.[index] ?? "open";
          const turn = `rotate(${(index - 1) * 60})`;
          return <path key={name} data-side={side} d={SHAPES[side]} transform={turn} />;
        })}
      </svg>
      <b>{sides && countOpen(sides)}</b>
    </span>
  );
}
