import { useLayoutEffect } from "preact/hooks";
import type { Aid } from "../../../../ui/aids.tsx";
import type { Match } from "../../../state/match/match.ts";
import { onDemand } from "../on-demand.ts";

const [code, load] = onDemand(() => import("./LinkPrompts.tsx"));

/** The cards of a game by link, which take the place of a match's own. */
export function useLinkAid(match: Match): Aid {
  const byLink = !!match.byLink.value && !match.online;
  useLayoutEffect(() => {
    if (byLink && !code.peek()) load();
  }, [byLink]);
  return (byLink && code.value?.linkAid(match)) || {};
}
