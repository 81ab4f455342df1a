/** The games of the files that were opened together, and the filter on their list. */
import { computed, signal } from "@preact/signals";
import type { Found, ReadGame } from "../../../core/files/protocol.ts";

export type ListedGame = Extract<Found, { game: ReadGame }>;

export interface Collection {
  /** The file's name, if there was only one. */
  name: string | undefined;
  files: File[];
  found: Found[];
  /** From 0 to 1. */
  progress: number;
  state: "reading" | "done" | "stopped";
}

export const RESULTS = ["white", "black", "draw", "unfinished"] as const;

/** An empty value lets every game through. */
export interface Filter {
  player: string;
  result: (typeof RESULTS)[number] | "";
  gameType: string;
  shape: string;
}

export const NO_FILTER: Filter = { player: "", result: "", gameType: "", shape: "" };

export const collection = signal<Collection | undefined>(undefined);
export const filter = signal(NO_FILTER);
/** The game of the list that is on the board. */
export const chosen = signal<ListedGame | undefined>(undefined);

export const games = computed(() =>
  (collection.value?.found ?? []).filter((found) => "game" in found),
);
export const matching = computed(() => games.value.filter(({ game }) => fits(game, filter.value)));

export function resultOf({ ending }: ReadGame): (typeof RESULTS)[number] {
  return ending ? (ending.winner ?? "draw") : "unfinished";
}

/** Each word of `player` must be in one of the names, so two words find a pairing. */
export function fits(game: ReadGame, { player, result, gameType, shape }: Filter): boolean {
  const fold = (text: string): string => text.normalize().toLowerCase();
  const names = fold(`${game.white} ${game.black}`);
  return (
    fold(player)
      .split(/\s+/)
      .every((word) => names.includes(word)) &&
    (!result || result === resultOf(game)) &&
    (!gameType || gameType === game.gameType) &&
    (!shape || shape === game.shape)
  );
}
