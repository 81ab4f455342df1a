import type { Session } from "../game/session.ts";

/** Opens the games that are dropped on the page, pasted into it or linked to. */
export function watchForGames(): void {}

/** Opens a copy of a record on the review board, at a ply of its main line or else at its end. */
export function openInReview(_pgn: string, _ply?: number): void {}

/** Opens the dialog that shares and exports a game at its cursor. */
export function openShare(_session: Session): void {}
