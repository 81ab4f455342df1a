import { SIDES } from "../../core/game/lookup.ts";
import type { Color, Side } from "../../core/game/types.ts";
import type { Words } from "../../core/game/words.ts";
import en from "../../core/i18n/en/siege.ts";
import { firstSection, type Translate } from "../../core/i18n/text.ts";

export const siegeText = firstSection(en);

export function countOpen(sides: readonly Side[]): number {
  return sides.filter((side) => side !== "filled").length;
}

/** All that a dial shows, in sentences. */
export function saySiege(
  t: Translate<typeof en>,
  words: Words,
  defender: Color,
  sides: readonly Side[] | undefined,
): string {
  const color = words.color(defender);
  if (!sides) return t("siege.inHand", { color });
  const count = countOpen(sides);
  if (count === 0) return t("siege.surrounded", { color });
  const list = (kind: Side, key: "siege.threatened" | "siege.safe"): string => {
    const names = SIDES.filter((_, index) => sides[index] === kind).map(([side]) =>
      words.t(`side.${side}`),
    );
    return names.length > 0 ? ` ${t(key, { sides: names.join(", ") })}` : "";
  };
  return (
    t("siege.open", { color, count }) +
    list("threatened", "siege.threatened") +
    list("open", "siege.safe")
  );
}
