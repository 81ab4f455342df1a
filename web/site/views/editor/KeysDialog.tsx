import type { JSX } from "preact";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { DialogProps } from "../../ui/dialog/overlays.tsx";
import { ShortcutList } from "../../ui/settings/ShortcutList.tsx";

export function KeysDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(editorText);
  const app = useText(appText);
  return (
    <Dialog title={app("keys.title")} onClose={onClose}>
      <ShortcutList
        shortcuts={[
          ["← ↑ → ↓", app("keys.cursor")],
          ["Enter", app("keys.pick")],
          ["Q S B G A M L P", t("editor.keys.add")],
          ["Delete", t("editor.keys.remove")],
          ["+ − 0", app("keys.zoom")],
          ["R", app("keys.rotate")],
          ["Ctrl+Z", app("keys.undo")],
          ["Ctrl+Y", app("keys.redo")],
        ]}
      />
    </Dialog>
  );
}
