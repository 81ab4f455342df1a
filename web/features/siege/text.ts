import { SIDES } from "../../core/game/lookup.ts";
import { named } from "../../core/game/named.ts";
import type { Color, Side } from "../../core/game/types.ts";
import { siegeText } from "../../core/i18n/compiled/siege.ts";
import { listOf, type Translate } from "../../core/i18n/text.ts";

export { siegeText };

export function countOpen(sides: readonly Side[]): number {
  return sides.filter((side) => side !== "filled").length;
}

/** All that a dial shows, in sentences. */
export function saySiege(
  t: Translate<typeof siegeText>,
  defender: Color,
  sides: readonly Side[] | undefined,
): string {
  const color = named.color(defender);
  if (!sides) return t("siege.inHand", { color });
  const count = countOpen(sides);
  if (count === 0) return t("siege.surrounded", { color });
  const list = (kind: Side, key: "siege.threatened" | "siege.safe"): string => {
    const names = SIDES.filter((_, index) => sides[index] === kind).map(([side]) =>
      named.side(side),
    );
    return names.length > 0 ? ` ${t(key, { sides: listOf(names) })}` : "";
  };
  return (
    t("siege.open", { color, count }) +
    list("threatened", "siege.threatened") +
    list("open", "siege.safe")
  );
}
