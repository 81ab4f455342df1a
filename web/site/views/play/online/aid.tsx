import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Aid } from "../../../../ui/aids.tsx";
import { invited } from "../../../state/match/link-entry.ts";
import type { Match } from "../../../state/match/match.ts";
import { place } from "../../../state/navigation.ts";
import { isOnline } from "../../../state/storage/saved-side.ts";
import { onDemand } from "../on-demand.ts";

const [code, load] = onDemand(() => import("./online-cards.tsx"));

function useCode(needed: boolean): typeof code.value {
  useLayoutEffect(() => {
    if (needed && !code.peek()) load();
  }, [needed]);
  return code.value;
}

/** The cards of an online game, which take the place of a match's own. */
export function useOnlineAid(match: Match): Aid {
  const side = match.byLink.value;
  const cards = useCode(isOnline(side));
  return (isOnline(side) && cards?.onlineAid(match, side)) || {};
}

/** What stands in for the table while the address is an invitation. */
export function useInvitation(): JSX.Element | undefined {
  const inAddress = place.value.params.has("i");
  const cards = useCode(inAddress);
  return inAddress && cards && invited.value ? <cards.Invited {...invited.value} /> : undefined;
}
