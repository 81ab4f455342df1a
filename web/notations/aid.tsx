import type { Session } from "../game/session.ts";
import type { Aid } from "../panels/aids.tsx";

export function useNotationAid(_session: Session): Aid {
  return {};
}
