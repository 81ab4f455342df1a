import type { JSX } from "preact";
import { SIDES } from "../../core/game/lookup.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";
import type { Color } from "../../core/game/types.ts";
import { useAppearance, useText } from "../../ui/surroundings.ts";
import { countOpen, saySiege, siegeText } from "./text.ts";

const CELL = "m0-6.5 5.6 3.2v6.6L0 6.5l-5.6-3.2v-6.6z";
/** From one cell's middle to the next. */
const PITCH = 13.4;

/** A Queen and her six sides in small, as they lie on the board, and how many are open. */
export function Dial({ session, color }: { session: Session; color: Color }): JSX.Element {
  const sides = siegesOf(session)[color]?.sides;
  const t = useText(siegeText);
  const label = saySiege(t, color, sides);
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
        <path class="queen" d={CELL} />
        {SIDES.map(([name], index) => {
          const side = sides?.[index] ?? "open";
          const turn = `rotate(${(index - 1) * 60}) translate(${PITCH})`;
          return <path key={name} data-side={side} d={CELL} transform={turn} />;
        })}
      </svg>
      {sides && <b>{countOpen(sides)}</b>}
      {sides && <span>{t("siege.openShort", { count: countOpen(sides) })}</span>}
    </span>
  );
}
