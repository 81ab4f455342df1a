import { useComputed, useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { appText } from "../../core/i18n/sections.ts";
import { SurroundingsContext, useText } from "../../ui/surroundings.ts";
import { whenWorded } from "../state/language.ts";
import { findLastGame } from "../state/match/current.ts";
import { yourTurn } from "../state/match/waiting.ts";
import { place, type ViewProps } from "../state/navigation.ts";
import { appearance, locale } from "../state/surroundings.ts";
import { loadAgain, offerNewRelease } from "../state/toasts.ts";
import { download } from "../ui/controls/download.ts";
import { Overlays } from "../ui/dialog/overlays.tsx";
import { ToastStrip } from "../ui/toasts/Toasts.tsx";
import { PlayView } from "../views/play/PlayView.tsx";
import { AppBar } from "./AppBar.tsx";
import { type LoadView, ROUTES } from "./routes.ts";
import { health, recoverFrom } from "./startup.ts";

export function App(): JSX.Element {
  const surroundings = useComputed(() => ({ locale: locale.value, appearance: appearance.value }));
  return (
    <SurroundingsContext.Provider value={surroundings.value}>
      <AppBar />
      <main>
        <CurrentView key={`${health.value === "ready"} ${place.value.view}`} />
        <Overlays />
      </main>
      <ToastStrip />
    </SurroundingsContext.Provider>
  );
}

function CurrentView(): JSX.Element {
  const t = useText(appText);
  const { view, path, params } = place.value;
  const [error] = useErrorBoundary((thrown) => {
    console.error(thrown);
    recoverFrom(thrown);
  });
  const count = useComputed(() => yourTurn.value.length).value;
  // At once, since a tab in the background draws no frames.
  useLayoutEffect(() => {
    const name = t(`nav.${view}`);
    document.title = count
      ? t("app.title.yourTurn", { count, view: name })
      : t("app.title", { view: name });
    navigator.setAppBadge?.(count).catch(() => {});
  }, [t, view, count]);

  if (health.value === "load" || health.value === "trap") {
    return <Fault text={t(`fault.${health.value}`)} />;
  }
  if (error) return <Fault text={t("fault.view")} />;
  if (view === "play") return <PlayView />;
  return health.value === "ready" ? (
    <Lazy load={ROUTES[view]} path={path} params={params} />
  ) : (
    <Loading />
  );
}

function Loading(): JSX.Element {
  return <p class="standby">{useText(appText)("app.loading")}</p>;
}

function Lazy({ load, ...props }: ViewProps & { load: LoadView }): JSX.Element {
  const t = useText(appText);
  const loaded = useSignal<{ View?: ComponentType<ViewProps> } | undefined>(undefined);
  useLayoutEffect(() => {
    const show = (View?: ComponentType<ViewProps>): void => {
      loaded.value = { View };
    };
    load().then(
      (module) => whenWorded(() => show(module.default)),
      () => {
        show();
        offerNewRelease();
      },
    );
  }, [load]);
  if (!loaded.value) return <Loading />;
  const { View } = loaded.value;
  return View ? <View {...props} /> : <Fault text={t("fault.view")} />;
}

/** What stands in for a view that cannot be shown. It needs no wasm. */
function Fault({ text }: { text: string }): JSX.Element {
  const t = useText(appText);
  const pgn = useSignal<string | undefined>(undefined);
  useEffect(() => {
    findLastGame().then((last) => {
      if (last?.state === "whole" && health.peek() !== "ready") pgn.value = last.value.pgn;
    });
  }, []);
  const saved = pgn.value;
  return (
    <div class="standby">
      <div role="alert">
        <h2>{text}</h2>
      </div>
      {saved && <p>{t("fault.safe")}</p>}
      <div class="button-row">
        <button type="button" class="button primary" onClick={loadAgain}>
          {t("app.retry")}
        </button>
        {saved && (
          <button type="button" class="button" onClick={() => download("hive.pgn", saved)}>
            {t("fault.download")}
          </button>
        )}
      </div>
    </div>
  );
}
