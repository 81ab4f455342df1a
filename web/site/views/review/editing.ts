/** Changes to a review: keeping them, and taking back a deletion. */

import { effect, untracked } from "@preact/signals";
import { Branches } from "../../../core/game/branches.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
import { Words } from "../../../core/game/words.ts";
import { type Review, remember, rememberEdit, showReview } from "../../state/review/current.ts";
import { saying } from "../../state/review/text.ts";
import { locale } from "../../state/surroundings.ts";
import { toast } from "../../state/toasts.ts";

let deletion: { undo: () => void; forget: () => void } | undefined;

function forgetDeletion(): void {
  deletion?.forget();
  deletion = undefined;
}

/** Saves the cursor and every change, until the function that it returns is called. */
export function keepChanges(review: Review, session: Session): () => void {
  let [pgn, edits] = [session.pgn(), session.edits.peek()];
  const stop = effect(() => {
    session.view.value;
    // Playing a move that the record already has is an edit that changes nothing.
    const latest = session.edits.value === edits ? pgn : session.pgn();
    const changed = latest !== pgn;
    [pgn, edits] = [latest, session.edits.peek()];
    untracked(() => {
      if (!changed) return remember(review, { link: session.link() });
      forgetDeletion();
      rememberEdit(review, session.link());
    });
  });
  return () => {
    stop();
    forgetDeletion();
  };
}

/**
 * Makes a change that may move the end of the main line. A resignation or the like stays the
 * game's result, and a comment marks the move where it came.
 */
export function changeLines(review: Review, session: Session, change: () => void): void {
  const endOfGame = (): number => viewAt(session, ROOT).lineEnd;
  const end = viewAt(session, endOfGame());
  change();
  const declared = end.moves.length > 0 || end.mustPass ? end.ending : undefined;
  if (!declared || review.endMoved || endOfGame() === end.node) return;
  remember(review, { endMoved: true });
  if (!session.entry(end.node, "standard")) return;
  const said = new Words(locale.peek()).ending(declared);
  session.setComment(end.node, [end.comment, said].filter(Boolean).join("\n"));
}

/** Deletes the move at the cursor and all that follows it, and offers to bring them back. */
export function deleteFromHere(review: Review, session: Session): void {
  const { node } = session.view.peek();
  if (node === ROOT) return;
  const count = new Branches(session.order()).sizeFrom(node);
  const before = { link: session.link(), endMoved: review.endMoved };
  changeLines(review, session, () => session.remove(node));
  const undo = (): void => {
    const restored = { ...review, ...before };
    rememberEdit(restored, before.link);
    showReview(restored);
  };
  const action = { say: saying((t) => t("line.undo")), run: undo };
  deletion = { undo, forget: toast({ say: saying((t) => t("line.deleted", { count })), action }) };
}

export function undoDeletion(): void {
  deletion?.undo();
}
