import { effect } from "@preact/signals";
import { lastMove, stateOf } from "../core/public/terms.ts";
import type { Activity, Outlet } from "./activity.ts";
import { faultDetail } from "./fault.ts";

/** Tells the host what happens on a board, whoever causes it. Returns a function that stops. */
export function reportEvents(activity: Activity, outlet: Outlet): () => void {
  const { session, notation, progress, opponent } = activity;
  const look = () => ({
    view: session.view.value,
    edits: session.edits.value,
    solved: progress.value === "solved",
    failed: progress.value === "unavailable" || opponent.failed.value,
  });
  let seen = look();
  return effect(() => {
    const [before, now] = [seen, look()];
    seen = now;
    const { node, last } = now.view;
    if (node !== before.view.node) {
      const state = stateOf(session);
      const played = now.edits !== before.edits && last?.parent === before.view.node;
      const move = played && lastMove(session, notation);
      if (move) {
        outlet.emit("hive-move", { ...move, color: last.color, by: activity.moverOf(last), state });
      }
      outlet.emit("hive-change", { state });
      if (move && state.ending) outlet.emit("hive-end", { ...state.ending, state });
    }
    if (now.solved && !before.solved) outlet.emit("hive-solved", { state: stateOf(session) });
    if (now.failed && !before.failed) {
      outlet.emit("hive-error", faultDetail({ kind: "engine" }, outlet.locale()));
    }
  });
}
