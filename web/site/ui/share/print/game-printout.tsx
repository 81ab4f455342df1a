import type { Content } from "../../../state/storage/saved-review.ts";
import { usePrintout } from "./printout.tsx";

/** Makes a review what the browser prints. Returns a function for a Print button. */
export function useGamePrintout(content: () => Content): () => void {
  return usePrintout(async () => {
    const { PrintedGame } = await import("./PrintedGame.tsx");
    return () => <PrintedGame content={content()} />;
  });
}
