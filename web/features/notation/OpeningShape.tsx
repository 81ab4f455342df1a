import "./opening-shape.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { openingShape } from "../../core/game/notations.ts";
import type { Session } from "../../core/game/session.ts";
import { useText } from "../../ui/surroundings.ts";
import { notationText } from "./names.ts";

/** The opening's letter, once both Queens are down. */
export function OpeningShape({ session }: { session: Session }): JSX.Element | undefined {
  const t = useText(notationText);
  const shape = useMemo(() => openingShape(session), [session.view.value]);
  return (
    shape && (
      <p class="small-print opening-shape">
        <b>{shape}</b> {t("system.shoe")}
      </p>
    )
  );
}
