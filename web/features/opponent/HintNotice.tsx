import type { JSX } from "preact";
import { faceOf } from "../../core/game/lookup.ts";
import { named } from "../../core/game/named.ts";
import { computerText } from "../../core/i18n/compiled/computer.ts";
import { useText } from "../../ui/surroundings.ts";
import type { Hint } from "./hint.ts";

/** Says what the board shows of a hint. */
export function HintNotice({ hint }: { hint: Hint | undefined }): JSX.Element | null {
  const t = useText(computerText);
  const face = hint && faceOf(hint.view, hint.move.piece);
  if (!face) return null;
  const where = named.where(hint.view, hint.move.to, face.piece);
  return (
    <p class="notice" role="alert" key={hint.shows}>
      {t(`hint.${hint.shows}`, { tile: named.tile(face, true), where })}
    </p>
  );
}
