export { Board } from "./board.ts";
export type * from "./options.ts";
export type * from "./scene.ts";
export { paintScene, paintTile, type StillOptions, type TileOptions } from "./still.ts";
