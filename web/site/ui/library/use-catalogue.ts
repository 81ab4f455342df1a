import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useLocale } from "../../../ui/surroundings.ts";
import { type Catalogue, catalogue, refreshCatalogue } from "../../state/library/catalogue.ts";
import { flush } from "../../state/match/current.ts";
import { watchCollections } from "../../state/storage/collections.ts";
import { games } from "../../state/storage/saved-game.ts";
import { reviews } from "../../state/storage/saved-review.ts";

/** The library, kept up to date for as long as the component is shown. */
export function useCatalogue(): Catalogue | "failed" | undefined {
  const failed = useSignal(false);
  const { language } = useLocale();
  useEffect(() => {
    const refresh = (): void => {
      refreshCatalogue().then(
        () => {
          failed.value = false;
        },
        (error: unknown) => {
          failed.value = true;
          if (error instanceof WebAssembly.RuntimeError) throw error;
        },
      );
    };
    flush().then(refresh, refresh);
    const stops = [watchCollections(refresh), games.watch(refresh), reviews.watch(refresh)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [language]);
  return catalogue.value ?? (failed.value ? "failed" : undefined);
}
