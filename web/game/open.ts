import { GameHandle } from "../generated/game.js";
import { Session } from "./session.ts";
import { caught } from "./types.ts";

/** Opens what `Session.pgn` wrote, unless it has been damaged. */
export function openRecord(pgn: string): Session | undefined {
  const opened = caught(() => GameHandle.fromPgn(pgn));
  return opened.ok ? new Session(opened.value) : undefined;
}
