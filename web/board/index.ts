export { Board } from "./board.ts";
export type * from "./options.ts";
export type * from "./scene.ts";
export { paintScene, type StillOptions } from "./still.ts";
