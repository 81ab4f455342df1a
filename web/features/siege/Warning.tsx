import type { JSX } from "preact";
import { opponent } from "../../core/game/lookup.ts";
import { named } from "../../core/game/named.ts";
import type { Session } from "../../core/game/session.ts";
import { siegesOf } from "../../core/game/siege.ts";
import { useText } from "../../ui/surroundings.ts";
import { siegeText } from "./text.ts";

/** Says that the player to move can win at once, or else that the other one threatens to. */
export function SiegeWarning({ session }: { session: Session }): JSX.Element {
  const t = useText(siegeText);
  const sieges = siegesOf(session);
  const { turn } = session.view.value;
  const waiting = opponent(turn);
  const text = sieges[waiting]?.winningMove
    ? t("siege.canWin", { color: named.color(turn) })
    : sieges[turn]?.winningMove && t("siege.threatens", { color: named.color(waiting) });
  return (
    <div class="siege-warning" aria-live="polite">
      {text && <p>{text}</p>}
    </div>
  );
}
