import { gamesText } from "../../../core/i18n/compiled/games.ts";
import { translator } from "../../../core/i18n/text.ts";
import { SlowStorage } from "../../state/storage/connection.ts";
import { toast } from "../../state/toasts.ts";

export type StorageFault = "slow" | "blocked";

/** Why the database did not answer. A trap is none of its doing, and is thrown on. */
export function faultOf(error: unknown): StorageFault {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  return error instanceof SlowStorage ? "slow" : "blocked";
}

/** For the `catch` of anything that uses the database. */
export function reportStorage(error: unknown): void {
  const fault = faultOf(error);
  toast({ say: (locale) => translator(gamesText, locale)(`games.${fault}`) });
}
