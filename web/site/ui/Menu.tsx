import type { JSX } from "preact";
import { appText } from "../../core/i18n/sections.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useText } from "../../ui/surroundings.ts";
import { fragmentOf, place, VIEWS } from "../state/navigation.ts";
import { update } from "../state/offline/register.ts";
import { type DialogProps, openDialog } from "./overlays.tsx";

export function UpdateButton(): JSX.Element | null {
  const t = useText(appText);
  if (!update.value) return null;
  return (
    <button type="button" class="button update" title={t("app.updateReady")} onClick={update.value}>
      <Icon name="reset" />
      {t("app.update")}
    </button>
  );
}

export function openMenu(): void {
  openDialog(Menu);
}

export function Links({ onFollow }: { onFollow?: () => void }): JSX.Element {
  const t = useText(appText);
  return (
    <nav>
      {VIEWS.map((view) => (
        <a
          key={view}
          href={fragmentOf(view)}
          aria-current={view === place.value.view ? "page" : undefined}
          onClick={onFollow}
        >
          {t(`nav.${view}`)}
        </a>
      ))}
    </nav>
  );
}

function Menu({ onClose }: DialogProps): JSX.Element {
  const t = useText(appText);
  return (
    <Dialog title={t("app.menu")} onClose={onClose}>
      <Links onFollow={onClose} />
      {update.value && <p>{t("app.updateReady")}</p>}
      <UpdateButton />
      <p class="small-print">{t("app.credit")}</p>
    </Dialog>
  );
}
