/** Getting the rules running, and running again after a trap. */

import { computed, signal } from "@preact/signals";
import { downloads } from "../../core/download.ts";
import { loadRules, restartRules } from "../../core/game/wasm.ts";
import { appText } from "../../core/i18n/sections.ts";
import { translator } from "../../core/i18n/text.ts";
import {
  findLastGame,
  openTable,
  rescueTable,
  trouble,
  watchPage,
} from "../state/match/current.ts";
import { runningOnline, watchWaiting } from "../state/match/waiting.ts";
import { watchForInstall } from "../state/offline/install.ts";
import { workOffline } from "../state/offline/register.ts";
import { followOtherTabs } from "../state/storage/settings.ts";
import { offerNewRelease, reportLoadFailure, toast } from "../state/toasts.ts";
import { ignoreStraySecondTaps } from "./double-taps.ts";
import { watchForGames } from "./incoming.ts";

/** A second trap this soon after the first would only repeat. */
const RELAPSE_MS = 3000;

/** The page settles before the rest of the site starts to download. */
const CACHING_DELAY_MS = 500;

export type Health = "loading" | "ready" | "load" | "trap";
export const health = signal<Health>("loading");

export async function startUp(): Promise<void> {
  followOtherTabs();
  ignoreStraySecondTaps();
  watchForInstall();
  downloads.addEventListener("error", offerNewRelease);
  trouble.subscribe((news) => {
    if (news) toast({ say: (locale) => translator(appText, locale)(`trouble.${news.kind}`) });
  });
  addEventListener("error", (event) => recoverFrom(event.error));
  addEventListener("unhandledrejection", (event) => recoverFrom(event.reason));
  const last = findLastGame();
  try {
    await loadRules();
    openTable(await last);
  } catch (error) {
    console.error(error);
    health.value = "load";
    return;
  }
  watchPage();
  watchWaiting();
  connectOnceOnline();
  watchForGames();
  health.value = "ready";
  if (import.meta.env.PROD) setTimeout(workOffline, CACHING_DELAY_MS);
}

/** Somebody who has no online game running downloads none of its code. */
function connectOnceOnline(): void {
  computed(() => runningOnline.value.length > 0).subscribe((running) => {
    if (!running) return;
    import("../state/match/online/online.ts").then(
      (online) => online.connectRunningGames(),
      reportLoadFailure,
    );
  });
}

let lastTrap = Number.NEGATIVE_INFINITY;

/** Restarts the rules if `error` is a trap, with the game as it was last saved. */
export function recoverFrom(error: unknown): void {
  if (!(error instanceof WebAssembly.RuntimeError) || health.peek() !== "ready") return;
  const relapse = performance.now() - lastTrap < RELAPSE_MS;
  lastTrap = performance.now();
  health.value = relapse ? "trap" : "loading";
  const layTable = rescueTable();
  if (relapse) return;
  // By then every view has let go of its sessions.
  setTimeout(() => {
    try {
      restartRules();
      layTable();
      health.value = "ready";
      toast({ say: (locale) => translator(appText, locale)("fault.recovered") });
    } catch {
      health.value = "trap";
    }
  });
}
