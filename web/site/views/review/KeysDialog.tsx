import type { JSX } from "preact";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";
import type { DialogProps } from "../../ui/dialog/overlays.tsx";
import { openShortcuts } from "../../ui/menu/dialogs.ts";
import { ShortcutList } from "../../ui/settings/ShortcutList.tsx";

const SHORTCUTS = [
  ["step", "← → Home End"],
  ["lines", "↑ ↓"],
  ["autoplay", "Space"],
  ["comment", "C"],
  ["draw", "D"],
  ["delete", "Delete"],
  ["undo", "Ctrl+Z"],
  ["redo", "Ctrl+Y"],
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
