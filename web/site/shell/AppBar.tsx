import type { JSX } from "preact";
import { appText, playText } from "../../core/i18n/sections.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { useText } from "../../ui/surroundings.ts";
import { update } from "../state/offline/register.ts";
import { openNewGame, openSettings } from "../ui/menu/dialogs.ts";
import { BarLinks, openMenu, UpdateButton } from "../ui/menu/Menu.tsx";
import { health } from "./startup.ts";
import { TurnMark } from "./TurnMark.tsx";

export function AppBar(): JSX.Element {
  const t = useText(appText);
  const play = useText(playText);
  return (
    <header class="app-bar">
      <h1>
        <a href="#/">{t("app.name")}</a>
      </h1>
      <BarLinks />
      <TurnMark />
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
