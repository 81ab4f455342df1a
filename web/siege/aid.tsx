import type { Session } from "../game/session.ts";
import type { Aid } from "../panels/aids.tsx";

export function useSiegeAid(_session: Session, _shown: boolean): Aid {
  return {};
}
