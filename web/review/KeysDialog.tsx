import type { JSX } from "preact";
import { openShortcuts } from "../app/dialogs.ts";
import type { DialogProps } from "../app/overlays.tsx";
import { ShortcutList } from "../app/ShortcutList.tsx";
import { Dialog } from "../panels/Dialog.tsx";
import { useText } from "../panels/surroundings.ts";
import { reviewText } from "./text.ts";

const SHORTCUTS = [
  ["step", "← → Home End"],
  ["lines", "↑ ↓"],
  ["autoplay", "Space"],
  ["comment", "C"],
  ["draw", "D"],
  ["delete", "Delete"],
  ["undo", "Ctrl+Z"],
  ["open", "O"],
  ["paste", "Ctrl+V"],
  ["board", ". Enter"],
] as const;

export function KeysDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(reviewText);
  return (
    <Dialog title={t("keys.title")} onClose={onClose}>
      <ShortcutList shortcuts={SHORTCUTS.map(([name, keys]) => [keys, t(`keys.${name}`)])} />
      <p class="small-print">{t("keys.mouse")}</p>
      <button type="button" class="button" onClick={openShortcuts}>
        {t("keys.more")}
      </button>
    </Dialog>
  );
}
