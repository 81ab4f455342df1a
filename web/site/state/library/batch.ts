/**
 * The coach's review of all of a player's games, in the background. Each is saved as if it had been
 * reviewed on the board, so the saved reviews are all that it needs to go on later.
 */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { createEngine, type EngineClient, EngineError } from "../../../core/engine/index.ts";
import { openRecord } from "../../../core/game/open.ts";
import { isFinished } from "../../../features/coach/report.ts";
import { lock } from "../lock.ts";
import { pacer } from "../pace.ts";
import { openReport } from "../review/coached.ts";
import { goToPly } from "../review/cursor.ts";
import { sourceOf } from "../review/opening.ts";
import { findReview } from "../review/saved.ts";
import { matching } from "../storage/format.ts";
import { type Content, reviews, type SavedReview } from "../storage/saved-review.ts";
import { Slot } from "../storage/slot.ts";
import { newId } from "../storage/store.ts";
import { perTab } from "../storage/web-storage.ts";
import type { GameList } from "./lists.ts";
import { sessionOfLink } from "./rows.ts";

export interface BatchGame {
  /** Its review, if it has none yet. */
  blank: Content & { source: string };
  plies: number;
}

export interface Batch {
  name: string;
  /** It is `unavailable` without the engine, and `refused` without storage. */
  state: "running" | "stopped" | "unavailable" | "refused";
  /** How many games are still to do. */
  left: number;
}

/** This tab's. Starting another stops it. */
export const latestBatch = signal<Batch | undefined>(undefined);

/** Whose games this tab was reviewing, if a reload cut that off. */
export const cutOff = new Slot<{ name: string }>(
  "hive.batch",
  { read: matching(v.object({ name: v.string() })) },
  perTab,
);

let running: AbortController | undefined;

/** The latest first. One of the user's own games must be over, as the coach would be help. */
export async function gamesOf(list: GameList, name: string): Promise<BatchGame[]> {
  const pace = pacer();
  const games: BatchGame[] = [];
  for (const row of list.rowsOf(name)) {
    const own = list.singleAt(row);
    if (row.plies === 0 || (own && row.result === "unfinished")) continue;
    const session = own ? openRecord(own.text) : sessionOfLink(await list.linkAt(row));
    if (!session) continue;
    goToPly(session);
    const [link, source] = [session.link(), sourceOf(session)];
    session.dispose();
    const blank = { link, source, player: own?.player, gameId: own?.id };
    games.push({ blank, plies: row.plies });
    await pace();
  }
  return games;
}

/** `saved` has the latest first, and the latest review of a game is the one that opens. */
export function unreviewed(games: BatchGame[], saved: SavedReview[]): BatchGame[] {
  const reports = new Map([...saved].reverse().map(({ source, coach }) => [source, coach]));
  return games.filter(({ blank, plies }) => !isFinished(reports.get(blank.source), plies));
}

export async function startBatch(name: string, games: BatchGame[]): Promise<void> {
  running?.abort();
  running = new AbortController();
  const { signal } = running;
  // A worker of its own, so that a game or an analysis does not wait for it.
  const engine = createEngine();
  cutOff.write({ name });
  try {
    for (const [done, game] of games.entries()) {
      latestBatch.value = { name, state: "running", left: games.length - done };
      await reviewGame(game, engine, signal);
      signal.throwIfAborted();
    }
    stopBatch();
  } catch (error) {
    if (signal.aborted) return;
    stopBatch(error instanceof EngineError ? "unavailable" : "refused");
    if (error instanceof WebAssembly.RuntimeError) throw error;
  } finally {
    engine.close();
  }
}

/** The games that are finished are kept. */
export function stopBatch(state: Batch["state"] = "stopped"): void {
  running?.abort();
  cutOff.clear();
  const batch = latestBatch.peek();
  latestBatch.value = batch && { ...batch, state };
}

async function reviewGame(
  { blank, plies }: BatchGame,
  engine: EngineClient,
  signal: AbortSignal,
): Promise<void> {
  const find = (): Promise<SavedReview | undefined> => findReview("source", blank.source);
  const release = await lock("hive.batch", signal);
  const before = await find();
  const review = isFinished(before?.coach, plies) ? undefined : openReport(before ?? blank);
  try {
    if (!review) return;
    await review.run(engine, signal);
    // The user may have changed, reviewed or deleted it meanwhile.
    const now = await find();
    if ((before && !now) || isFinished(now?.coach, plies)) return;
    const saved = now ?? { ...blank, id: newId() };
    const coach = review.report.peek();
    reviews.announce(await reviews.save({ ...saved, coach, updated: Date.now() }, []));
  } finally {
    review?.session.dispose();
    release();
  }
}
