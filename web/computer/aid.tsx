import type { Match } from "../match/match.ts";
import type { Aid } from "../panels/aids.tsx";

export function useComputerAid(_match: Match): Aid {
  return {};
}
