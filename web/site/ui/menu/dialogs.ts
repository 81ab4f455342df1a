/** The page's dialogs. Each is downloaded when it is first opened. */

import type { ComponentType } from "preact";
import type { Session } from "../../../core/game/session.ts";
import type { Content } from "../../state/storage/saved-review.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";

function opener(load: () => Promise<{ default: ComponentType<DialogProps> }>): () => void {
  return () => {
    load().then((module) => openDialog(module.default), reportLoadFailure);
  };
}

export const openSettings = opener(() => import("../settings/SettingsDialog.tsx"));
export const openShortcuts = opener(() => import("../settings/ShortcutsDialog.tsx"));

function newGameOpener(alone?: boolean): () => void {
  return () => {
    import("../new-game/NewGameDialog.tsx").then(
      (dialog) => dialog.newGame(alone),
      reportLoadFailure,
    );
  };
}

/** New game with the latest choices, or with the computer or a friend as the opponent. */
export const openNewGame = newGameOpener();
export const openComputerGame = newGameOpener(true);
export const openFriendGame = newGameOpener(false);

/** Chooses the notation. It also names the opening of the game. */
export function openNotation(session: Session): void {
  import("../settings/NotationDialog.tsx").then(
    (dialog) => dialog.chooseNotation(session),
    reportLoadFailure,
  );
}

/** Opens the dialog that shares and exports a review, or a game at the table. */
export function openShare(what: Content | Session): void {
  import("../share/ShareDialog.tsx").then(
    // The game may have been closed in the meantime.
    (dialog) => ("answers" in what && !what.answers ? undefined : dialog.share(what)),
    reportLoadFailure,
  );
}
