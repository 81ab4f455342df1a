export type * from "../core/public/types.ts";
export type * from "./types.ts";
