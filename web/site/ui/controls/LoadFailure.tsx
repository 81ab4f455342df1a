import type { JSX } from "preact";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { loadAgain } from "../../state/toasts.ts";

/** Stands where a download should have appeared. Without `retry`, trying again reloads the page. */
export function LoadFailure({ retry = loadAgain }: { retry?: () => void }): JSX.Element {
  const t = useText(appText);
  return (
    <div role="alert">
      <p>{t("fault.view")}</p>
      <button type="button" class="button" onClick={() => retry()}>
        {t("app.retry")}
      </button>
    </div>
  );
}
