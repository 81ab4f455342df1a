import { useComputed, useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { appText } from "../i18n/sections.ts";
import { findLastGame } from "../match/current.ts";
import { SurroundingsContext, useText } from "../panels/surroundings.ts";
import { PlayView } from "../play/PlayView.tsx";
import { AppBar } from "./AppBar.tsx";
import { download } from "./download.ts";
import { Overlays } from "./overlays.tsx";
import { place, type Route, type ViewProps } from "./routes.ts";
import { health, recoverFrom } from "./startup.ts";
import { appearance, locale } from "./surroundings.ts";

export function App(): JSX.Element {
  const surroundings = useComputed(() => ({ locale: locale.value, appearance: appearance.value }));
  return (
    <SurroundingsContext.Provider value={surroundings.value}>
      <AppBar />
      <main>
        <CurrentView key={`${health.value === "ready"} ${place.value.route?.name}`} />
        <Overlays />
      </main>
    </SurroundingsContext.Provider>
  );
}

function CurrentView(): JSX.Element {
  const t = useText(appText);
  const { route, path, params } = place.value;
  const [error] = useErrorBoundary((thrown) => {
    console.error(thrown);
    recoverFrom(thrown);
  });
  useEffect(() => {
    document.title = t("app.title", { view: t(`nav.${route?.name ?? "play"}`) });
  }, [t, route]);

  if (health.value === "load" || health.value === "trap") {
    return <Fault text={t(`fault.${health.value}`)} />;
  }
  if (error) return <Fault text={t("fault.view")} />;
  if (!route) return <PlayView />;
  return health.value === "ready" ? (
    <Lazy route={route} path={path} params={params} />
  ) : (
    <Loading />
  );
}

function Loading(): JSX.Element {
  return <p class="standby">{useText(appText)("app.loading")}</p>;
}

function Lazy({ route, ...props }: ViewProps & { route: Route }): JSX.Element {
  const t = useText(appText);
  const loaded = useSignal<{ View?: ComponentType<ViewProps> } | undefined>(undefined);
  useEffect(() => {
    const show = (View?: ComponentType<ViewProps>): void => {
      loaded.value = { View };
    };
    route.load().then(
      (module) => show(module.default),
      () => show(),
    );
  }, [route]);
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
      if (last?.state === "whole" && health.peek() !== "ready") pgn.value = last.game.pgn;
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
        <button type="button" class="button primary" onClick={() => location.reload()}>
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
