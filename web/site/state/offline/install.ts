import { signal } from "@preact/signals";

/** Set while the browser offers to install the page as an app. Calling it asks the user. */
export const install = signal<(() => void) | undefined>(undefined);

export function watchForInstall(): void {
  addEventListener("beforeinstallprompt", (offer) => {
    install.value = () => {
      // An offer can be used once.
      install.value = undefined;
      (offer as Event & { prompt(): Promise<unknown> }).prompt().catch(() => {});
    };
  });
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}
