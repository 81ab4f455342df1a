/** The entry of `hive-board/game`. docs/api.md explains each part. */
import type { Game, GameOptions, Notation } from "../core/public/types.ts";
export type * from "../core/public/types.ts";
/** Opens a game at the end of its moves. Rejects with an error that names any option at fault. */
export declare function createGame(options?: GameOptions): Promise<Game>;
/** The notations in which single moves can be read and written. Standard is the first. */
export declare function listNotations(): Promise<Notation[]>;
