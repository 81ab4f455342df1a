import { useSignal } from "@preact/signals";
import { useCallback } from "preact/hooks";
import type { Scene } from "../../board/index.ts";
import { systemOf } from "../../core/game/notations.ts";
import type { Session } from "../../core/game/session.ts";
import type { Aid } from "../../ui/aids.tsx";
import { withNotation } from "./overlay.ts";
import { withWrittenMove } from "./written-move.ts";

interface NotationChoice {
  notation: string;
  /** Whether the board shows how the notation sees it. */
  teachNotation: boolean;
}

/** A board that teaches the system picked and the move pointed at. */
export function useNotationAid(session: Session, choice: NotationChoice): Aid {
  const { notation, teachNotation } = choice;
  const { id, orientation, numbersTwins } = systemOf(notation);
  const taught = teachNotation ? id : undefined;
  const pointed = useSignal<{ session: Session; node: number; edits: number } | undefined>(
    undefined,
  );

  const decorate = useCallback(
    (scene: Scene): Scene => {
      const at = pointed.value;
      // A move that is played, or about to be, matters more than one that the pointer rests on.
      const holds = at?.session === session && at.edits === session.edits.value;
      const entry = holds && !scene.ghost && !scene.selected && session.entry(at.node, id);
      if (entry) return withWrittenMove(scene, session, entry, taught);
      return taught ? withNotation(scene, session, taught) : scene;
    },
    [session, id, taught],
  );

  return {
    decorate,
    options: taught && orientation ? { orientation } : undefined,
    dots: numbersTwins,
    onPoint: (entry) => {
      // The tiles are about to change, and not by the latest move.
      if (entry?.node !== session.view.peek().node) session.motion = undefined;
      pointed.value = entry && { session, node: entry.node, edits: session.edits.peek() };
    },
  };
}
