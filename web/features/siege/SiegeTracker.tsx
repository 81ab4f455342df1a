import type { JSX } from "preact";
import { COLORS } from "../../core/game/lookup.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";
import { useText } from "../../ui/surroundings.ts";
import { SiegeChart } from "./Chart.tsx";
import { Dial } from "./Dial.tsx";
import { saySiege, siegeText } from "./text.ts";
import { SiegeWarning } from "./Warning.tsx";

/** Both dials with their sentences, the warning and the chart. `withSiege` marks the board. */
export function SiegeTracker({ session }: { session: Session }): JSX.Element {
  const t = useText(siegeText);
  const sieges = siegesOf(session);
  return (
    <div class="siege-tracker">
      {COLORS.map((color) => (
        <div key={color} class="siege-queen">
          <Dial session={session} color={color} />
          <p aria-hidden="true">{saySiege(t, color, sieges[color]?.sides)}</p>
        </div>
      ))}
      <SiegeChart session={session} />
      <SiegeWarning session={session} />
    </div>
  );
}
