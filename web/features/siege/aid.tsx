import { useCallback } from "preact/hooks";
import type { Scene } from "../../board/index.ts";
import type { Session } from "../../core/game/session.ts";
import type { Aid } from "../../ui/aids.tsx";
import { SiegeChart } from "./Chart.tsx";
import { Dial } from "./Dial.tsx";
import { withSiege } from "./marks.ts";
import { SiegeWarning } from "./Warning.tsx";
import "./seats.css";

/** A dial in each seat, marks on the board, the warning of a win in one, and the chart. */
export function useSiegeAid(session: Session, shown: boolean): Aid {
  const decorate = useCallback((scene: Scene) => withSiege(scene, session), [session]);
  if (!shown) return {};
  return {
    decorate,
    seat: (color) => <Dial session={session} color={color} />,
    messages: () => <SiegeWarning session={session} />,
    below: <SiegeChart session={session} />,
  };
}
