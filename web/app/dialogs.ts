/** The page's dialogs. Each is downloaded when it is first opened. */
import type { ComponentType } from "preact";
import { type DialogProps, openDialog, reportLoadFailure } from "./overlays.tsx";

function opener(load: () => Promise<{ default: ComponentType<DialogProps> }>): () => void {
  return () => {
    load().then((module) => openDialog(module.default), reportLoadFailure);
  };
}

export const openNewGame = opener(() => import("../play/NewGameDialog.tsx"));
export const openSettings = opener(() => import("./SettingsDialog.tsx"));
export const openShortcuts = opener(() => import("./ShortcutsDialog.tsx"));
