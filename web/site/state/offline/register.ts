import { signal } from "@preact/signals";
import { ownLanguages } from "../language.ts";
import { flush } from "../match/current.ts";

/** Set while a new release waits. Calling it saves the game and reloads into that release. */
export const update = signal<(() => void) | undefined>(undefined);

/** Caches the site in the background. Where service workers are blocked, it does nothing. */
export async function workOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("./service-worker.js");
    const offer = (): void => {
      if (registration.waiting && registration.active) update.value = () => takeOver(registration);
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    // Each release stores the reader's languages, and no others.
    const tell = (): void => {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting, active]) worker?.postMessage(ownLanguages.peek());
    };
    registration.addEventListener("updatefound", tell);
    ownLanguages.subscribe(tell);
    // An installed app can stay open for weeks without a navigation to trigger the check.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    });
  } catch {
    // The page plays as well without.
  }
}

async function takeOver({ waiting }: ServiceWorkerRegistration): Promise<void> {
  await flush();
  // Another tab may have let it take over already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("takeOver");
}
