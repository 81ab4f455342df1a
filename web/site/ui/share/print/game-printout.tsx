import { usePrintout } from "./printout.tsx";

/** Makes the record of a link what the browser prints. Returns a function for a Print button. */
export function useGamePrintout(link: () => string): () => void {
  return usePrintout(async () => {
    const { GameSheet } = await import("./GameSheet.tsx");
    return () => <GameSheet link={link()} />;
  });
}
