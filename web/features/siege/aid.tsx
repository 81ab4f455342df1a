import { useSignal } from "@preact/signals";
import { useCallback } from "preact/hooks";
import type { Scene } from "../../board/index.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";
import type { Color } from "../../core/game/types.ts";
import type { Aid } from "../../ui/aids.tsx";
import { SiegeChart } from "./Chart.tsx";
import { Dial } from "./Dial.tsx";
import { withSiege } from "./marks.ts";
import { SiegeWarning } from "./Warning.tsx";
import "./seats.css";

/** A count in each seat, which marks that Queen's sides when pressed; the warning; and the chart. */
export function useSiegeAid(session: Session, shown: boolean): Aid {
  const asked = useSignal<Color[]>([]);
  const decorate = useCallback((scene: Scene) => withSiege(scene, session, asked.value), [session]);
  if (!shown) return {};
  const toggle = (color: Color): void => {
    const others = asked.peek().filter((other) => other !== color);
    asked.value = asked.peek().includes(color) ? others : [...others, color];
  };
  return {
    decorate,
    seat: (color) =>
      siegesOf(session)[color] && (
        <button
          type="button"
          class="siege-toggle"
          aria-pressed={asked.value.includes(color)}
          onClick={() => toggle(color)}
        >
          <Dial session={session} color={color} />
        </button>
      ),
    messages: () => <SiegeWarning session={session} />,
    below: <SiegeChart session={session} />,
  };
}
