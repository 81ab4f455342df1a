import type { ComponentChildren } from "preact";

/** What the kind of game adds to its result card. */
export interface ResultExtras {
  /** What it did to the rating. */
  detail?: string;
  /** The next step: one of the card's own buttons, or else `next`. */
  lead: "rematch" | "review" | "next";
  next?: ComponentChildren;
  rematch(): void;
}
