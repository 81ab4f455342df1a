import { useEffect, useMemo } from "preact/hooks";
import { openPosition } from "../../core/game/open.ts";
import { presets, type Session } from "../../core/game/session.ts";
import type { Attempt } from "../../core/game/types.ts";

/** Reads `wQ 1,-1`. */
export function attemptOf(move: string): Attempt {
  const [piece = "", q, r] = move.split(/[ ,]/);
  return { piece, to: { q: Number(q), r: Number(r) } };
}

export function openLesson(position: string, lead?: string): Session {
  const opened = openPosition(position, presets().ultimate);
  if (!opened.ok) throw new Error(`Not a position: ${position}`);
  if (lead) opened.value.play(attemptOf(lead));
  return opened.value;
}

/** A session that lives as long as the component. */
export function useLesson(position: string, lead?: string): Session {
  const session = useMemo(() => openLesson(position, lead), [position, lead]);
  useEffect(() => () => session.dispose(), [session]);
  return session;
}
