/** Keeps a channel open for each online game that is running, and for no other. */
import { signal } from "@preact/signals";
import { place } from "../../navigation.ts";
import { wholeOf } from "../../storage/format.ts";
import { games, replaceGame } from "../../storage/saved-game.ts";
import { isOnline, type OnlineSide } from "../../storage/saved-side.ts";
import { currentMatch, flush } from "../current.ts";
import { Match } from "../match.ts";
import { onlineGames, runningOnline } from "../waiting.ts";
import { Channel, type HeldGame } from "./channel.ts";
import { Relay } from "./relay.ts";
import { speak, speaking } from "./speaker.ts";

/** A game that has just ended stays connected on the table, for a last word or a rematch. */
const LINGER_MS = 5 * 60_000;

/** By the ID of the saved game. */
export const channels = signal(new Map<string, Channel>());
const relays = new Map<string, Relay>();
const endedAt = new Map<string, number>();

function relayAt(address: string): Relay {
  const relay = relays.get(address) ?? new Relay(address);
  relays.set(address, relay);
  return relay;
}

function onTable(id: string): Match | undefined {
  const match = currentMatch.peek();
  return match?.id === id ? match : undefined;
}

/** Works on a game that is not on the table, and saves it unless another tab has changed it since. */
async function useStored<Result>(
  id: string,
  work: (match: Match) => Result,
): Promise<Result | undefined> {
  const saved = wholeOf(await games.get(id));
  const match = saved && Match.resume(saved);
  if (!match) return undefined;
  const release = match.hold();
  const result = work(match);
  const after = match.save();
  release();
  if (after.byLink === saved.byLink && after.pgn === saved.pgn) return result;
  return (await replaceGame(saved, after)) ? result : useStored(id, work);
}

function heldGame(id: string, first: OnlineSide): HeldGame {
  let side = first;
  return {
    side: () => {
      const stored = onlineGames.peek().find(({ game }) => game.id === id)?.game;
      const now = onTable(id)?.byLink.peek() ?? stored?.byLink;
      if (isOnline(now)) side = now;
      return side;
    },
    shown: () => {
      const { view, params } = place.peek();
      return view === "play" && !params.has("g") && !document.hidden ? onTable(id) : undefined;
    },
    speaks: () => speaking.peek(),
    use: async (work) => {
      const match = onTable(id);
      // Storage that fails now is tried again with the next letter.
      if (!match) return useStored(id, work).catch(() => undefined);
      const result = work(match);
      await flush();
      return result;
    },
  };
}

function lingers(id: string): boolean {
  if (!channels.peek().has(id) || !onTable(id)) return false;
  if (!endedAt.has(id)) {
    endedAt.set(id, performance.now());
    setTimeout(openAndClose, LINGER_MS + 1);
  }
  return performance.now() - (endedAt.get(id) ?? 0) < LINGER_MS;
}

function openAndClose(): void {
  const [before, running] = [channels.peek(), runningOnline.peek()];
  const now = new Map<string, Channel>();
  for (const entry of onlineGames.peek()) {
    const { id, byLink } = entry.game;
    if (!isOnline(byLink) || !(running.includes(entry) || lingers(id))) continue;
    now.set(id, before.get(id) ?? new Channel(heldGame(id, byLink), relayAt));
  }
  for (const channel of now.values()) channel.update();
  for (const [id, channel] of before) if (!now.has(id)) channel.close();
  if (String([...now.keys()]) !== String([...before.keys()])) channels.value = now;
}

function wake(): void {
  if (document.hidden) return;
  speak(true);
  for (const channel of channels.peek().values()) channel.reconnect();
  openAndClose();
}

let started = false;

export function connectRunningGames(): void {
  if (started) return;
  started = true;
  speak(!document.hidden);
  for (const use of ["focus", "pointerdown", "keydown"])
    addEventListener(use, () => speak(true), true);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  speaking.subscribe(() => {
    for (const channel of channels.peek().values()) channel.readAgain();
  });
  runningOnline.subscribe(openAndClose);
}
