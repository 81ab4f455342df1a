import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SlowStorage } from "../../state/storage/connection.ts";
import { database } from "../../state/storage/database.ts";

interface Watched {
  watch(watcher: () => void): () => void;
}

/**
 * What `read` gives, read again whenever one of some stores changes, in any tab. It is undefined
 * until the first answer for this `key`.
 */
export function useStored<Value>(
  read: () => Promise<Value>,
  stores: Watched[],
  key?: unknown,
): Value | "failed" | undefined {
  const found = useSignal<{ key: unknown; value: Value | "failed" } | undefined>(undefined);
  useLayoutEffect(() => {
    let latest = 0;
    const refresh = async (): Promise<void> => {
      const request = ++latest;
      const value = await read().catch((error: unknown) => {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        if (error instanceof SlowStorage) database.answers().then(refresh);
        return "failed" as const;
      });
      if (request === latest) found.value = { key, value };
    };
    refresh();
    const stops = stores.map((store) => store.watch(refresh));
    return () => {
      latest++;
      for (const stop of stops) stop();
    };
  }, [key]);
  const now = found.value;
  return now && now.key === key ? now.value : undefined;
}
