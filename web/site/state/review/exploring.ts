import { signal } from "@preact/signals";

/** Whether the explorer is open beside the review board, or is the tab that a phone opens on. */
export const exploring = signal(false);
