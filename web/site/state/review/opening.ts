/** Every way of putting a game on the review board. None of them touches the game in progress. */
import { signal } from "@preact/signals";
import { sayLinkError, sayRecordError } from "../../../core/game/causes.ts";
import { linkAt, unbroken } from "../../../core/game/lines.ts";
import { openRecord } from "../../../core/game/open.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import type { Rules } from "../../../core/game/types.ts";
import { closeDialog } from "../dialog.ts";
import { go } from "../navigation.ts";
import { contentOf, type SavedReview } from "../storage/saved-review.ts";
import { toast } from "../toasts.ts";
import { currentState, showReview } from "./current.ts";
import { goToPly, nodeAlong } from "./cursor.ts";
import { type Listed, Review } from "./review.ts";
import { findReview } from "./saved.ts";
import type { ReviewState } from "./state.ts";
import { type Say, saying } from "./text.ts";

export const BOARD = "#/review";
export const DRILL = "#/review/drill";

/** What is known of a game besides its record, and how to show it. */
export interface Opening
  extends Pick<ReviewState, "player" | "playedFrom" | "gameId" | "error" | "notes" | "coaching"> {
  /** Of the main line. Without one, the game opens at its end. */
  ply?: number;
  listed?: Listed;
}

/** The address names a game that is not yet on the board. */
export const awaitingAddress = signal(false);
/** Why the link in the address bar did not open. */
export const linkFailure = signal<Say | undefined>(undefined);

let requests = 0;
let forgetKeptNews: (() => void) | undefined;

/** Shows a review once it has been found, unless another has been asked for by then. */
export async function open(
  finding: Review | Promise<Review | undefined>,
  to?: string,
): Promise<void> {
  const request = ++requests;
  const review = await finding;
  if (!review || request !== requests) return;
  const { kept, chapter } = currentState() ?? {};
  linkFailure.value = undefined;
  showReview(review);
  forgetKeptNews?.();
  if (kept && !chapter && kept.id !== review.state.peek().kept?.id && !review.listed) {
    forgetKeptNews = toast({ say: saying((t) => t("kept.news")) });
  }
  if (!to) return;
  closeDialog();
  go(to);
}

export function stateOf(saved: SavedReview): ReviewState {
  return { ...contentOf(saved), kept: { id: saved.id, link: saved.link } };
}

/** That by which a game finds its review. */
export function sourceOf(game: Session): string {
  return unbroken(linkAt(game, ROOT));
}

/** The latest review that began from a game, or else a new one on the game's own session. */
async function reviewOf(
  game: Session,
  facts: Partial<ReviewState>,
  listed?: Listed,
): Promise<Review> {
  const source = sourceOf(game);
  const saved = await findReview("source", source);
  const opened = saved && Session.fromLink(saved.link);
  if (!saved || !opened?.ok) return new Review(game, { ...facts, source }, listed);

  const session = opened.value;
  const { onMainLine, next } = game.view.peek();
  // The end is where a game opens unless a move is asked for. The last change says more.
  if (!onMainLine || next !== undefined) session.goTo(nodeAlong(session, game));
  game.dispose();
  const resumed = sourceOf(session) !== source;
  const player = facts.player ?? saved.player;
  const playedFrom = facts.playedFrom ?? saved.playedFrom;
  const gameId = facts.gameId ?? saved.gameId;
  return new Review(
    session,
    { ...facts, ...stateOf(saved), resumed, player, playedFrom, gameId },
    listed,
  );
}

/** Opens a game at its cursor, and takes the session over. */
export function openSession(
  game: Session,
  { listed, ...facts }: Omit<Opening, "ply"> = {},
): Promise<void> {
  return open(reviewOf(game, facts, listed), BOARD);
}

export async function openLink(link: string, { ply, ...opening }: Opening = {}): Promise<void> {
  const opened = Session.fromLink(link);
  if (!opened.ok) return void toast({ say: (locale) => sayLinkError(opened.error, locale) });
  goToPly(opened.value, ply);
  return openSession(opened.value, opening);
}

export async function openPgn(pgn: string, { ply, ...opening }: Opening = {}): Promise<void> {
  const game = openRecord(pgn);
  if (!game) return void toast({ say: (locale) => sayRecordError({ error: "noGame" }, locale) });
  goToPly(game, ply);
  return openSession(game, opening);
}

export function openBlank(
  rules: Rules,
  { walking }: Pick<ReviewState, "walking"> = {},
): Promise<void> {
  return open(new Review(Session.start(rules), { walking }), BOARD);
}

/** Opens a saved review at a ply of its main line, or else where it was last changed. */
export function openSaved(id: string, ply?: number): Promise<void> {
  const find = async (): Promise<Review | undefined> => {
    const saved = await findReview("id", id);
    const opened = saved && Session.fromLink(saved.link);
    if (!saved || !opened?.ok) return undefined;
    if (ply !== undefined) goToPly(opened.value, ply);
    return new Review(opened.value, stateOf(saved));
  };
  return open(find(), BOARD);
}

/** Opens the game that a review began from. The review stays saved. */
export async function openOriginal({ state, listed }: Review): Promise<void> {
  const { source = "", player, playedFrom, gameId, error } = state.peek();
  const opened = Session.fromLink(source);
  if (!opened.ok) return;
  goToPly(opened.value);
  return open(
    new Review(opened.value, { source, player, playedFrom, gameId, error }, listed),
    BOARD,
  );
}

/** Opens the link that the address bar holds, unless it is on the board already. */
export async function openAddress(payload: string, address: string): Promise<void> {
  if (address === currentState()?.address) return;
  const opened = Session.fromLink(payload);
  if (!opened.ok) {
    linkFailure.value = (locale) => sayLinkError(opened.error, locale);
    return;
  }
  awaitingAddress.value = true;
  await open(reviewOf(opened.value, { address })).finally(() => {
    awaitingAddress.value = false;
  });
}
