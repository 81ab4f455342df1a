import type { JSX } from "preact";
import { appText, playText } from "../i18n/sections.ts";
import { update } from "../offline/register.ts";
import { Dialog } from "../panels/Dialog.tsx";
import { Icon, IconButton } from "../panels/Icon.tsx";
import { useText } from "../panels/surroundings.ts";
import { openNewGame, openSettings } from "./dialogs.ts";
import { type DialogProps, openDialog } from "./overlays.tsx";
import { place, ROUTES } from "./routes.ts";
import { health } from "./startup.ts";

export function AppBar(): JSX.Element {
  const t = useText(appText);
  const play = useText(playText);
  return (
    <header class="app-bar">
      <h1>
        <a href="#/">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="m12 3 7.8 4.5v9L12 21l-7.8-4.5v-9z" />
          </svg>
          {t("app.name")}
        </a>
      </h1>
      <Links />
      <UpdateButton />
      <button
        type="button"
        class="button"
        disabled={health.value !== "ready"}
        onClick={openNewGame}
      >
        <Icon name="plus" />
        {play("new.title")}
      </button>
      <IconButton icon="settings" label={t("settings.title")} onClick={openSettings} />
      <IconButton
        class={update.value ? "menu-button news" : "menu-button"}
        icon="menu"
        label={t("app.menu")}
        onClick={openMenu}
      />
    </header>
  );
}

function UpdateButton(): JSX.Element | null {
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

function Links({ onFollow }: { onFollow?: () => void }): JSX.Element {
  const t = useText(appText);
  return (
    <nav>
      {[undefined, ...ROUTES].map((route) => (
        <a
          key={route?.name}
          href={`#/${route?.name ?? ""}`}
          aria-current={route === place.value.route ? "page" : undefined}
          onClick={onFollow}
        >
          {t(`nav.${route?.name ?? "play"}`)}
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
