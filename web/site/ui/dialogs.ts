/** The page's dialogs. Each is downloaded when it is first opened. */

import type { ComponentType } from "preact";
import { loadRest } from "../../core/game/rest.ts";
import type { Session } from "../../core/game/session.ts";
import { reportLoadFailure } from "../state/toasts.ts";
import { type DialogProps, openDialog } from "./overlays.tsx";

function opener(load: () => Promise<{ default: ComponentType<DialogProps> }>): () => void {
  return () => {
    load().then((module) => openDialog(module.default), reportLoadFailure);
  };
}

export const openSettings = opener(() => import("./SettingsDialog.tsx"));
export const openShortcuts = opener(() => import("./ShortcutsDialog.tsx"));

/** New game, with the choices of the game on the table. */
export function openNewGame(): void {
  import("./new-game/NewGameDialog.tsx").then((dialog) => dialog.newGame(), reportLoadFailure);
}

/** New game, with the computer chosen as the opponent. */
export function openComputerGame(): void {
  import("./new-game/NewGameDialog.tsx").then((dialog) => dialog.newGame(true), reportLoadFailure);
}

/** Opens the dialog that shares and exports a game at its cursor. */
export function openShare(session: Session): void {
  const link = session.link();
  Promise.all([import("./share/ShareDialog.tsx"), loadRest()]).then(
    ([dialog]) => dialog.share(link),
    reportLoadFailure,
  );
}
