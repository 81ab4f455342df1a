import { saveGame } from "./game-store.ts";
import { inspect, type SavedGame } from "./saved-game.ts";
import { isObject, local } from "./web-storage.ts";

const JOURNAL = "hive.unsaved.";

export interface SaveListener {
  /** `id` differs from the game's when another tab had changed it, and this became a copy. */
  saved(id: string): void;
  failed(): void;
}

/** Writes one game's states to the database, one at a time and always ending with the latest. */
export class Autosave {
  private waiting: SavedGame | undefined;
  private writing: SavedGame | undefined;
  private finished: Promise<void> = Promise.resolve();

  constructor(
    private id: string,
    /** The record that the database is known to hold. */
    private stored: string | undefined,
    private readonly listener: SaveListener,
  ) {}

  get idle(): boolean {
    return !this.waiting && !this.writing;
  }

  /** Resolves when this state, or a later one, is stored or has failed to be. */
  save(game: SavedGame): Promise<void> {
    this.waiting = game;
    if (!this.writing) this.finished = this.drain();
    return this.finished;
  }

  /** A closing tab cannot wait for the database, so it leaves what is unwritten in a journal. */
  writeJournal(): void {
    const game = this.waiting ?? this.writing;
    if (!game) return;
    const known = [this.stored, this.writing?.pgn];
    local.write(JOURNAL + this.id, { game: { ...game, id: this.id }, known });
  }

  private async drain(): Promise<void> {
    while (this.waiting) {
      const game = { ...this.waiting, id: this.id };
      [this.writing, this.waiting] = [game, undefined];
      try {
        this.id = await saveGame(game, this.stored === undefined ? [] : [this.stored]);
        this.stored = game.pgn;
        this.listener.saved(this.id);
        if (!this.waiting) local.write(JOURNAL + game.id, undefined);
      } catch {
        this.waiting ??= game;
        this.listener.failed();
        break;
      }
    }
    this.writing = undefined;
  }
}

/** Stores what closed tabs left in their journals, and returns those games by their old ids. */
export async function replayJournals(): Promise<Map<string, SavedGame>> {
  const recovered = new Map<string, SavedGame>();
  for (const key of local.keys().filter((name) => name.startsWith(JOURNAL))) {
    const entry = local.read(key);
    if (!isObject(entry) || !Array.isArray(entry.known)) continue;
    const found = inspect(entry.game);
    if (found.state !== "whole") continue;
    const id = await saveGame(found.game, entry.known).catch(() => undefined);
    recovered.set(found.game.id, { ...found.game, id: id ?? found.game.id });
    if (id) local.write(key, undefined);
  }
  return recovered;
}
