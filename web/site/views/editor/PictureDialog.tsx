import type { JSX } from "preact";
import { writeTilesSvg } from "../../../core/files/writing.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { DialogProps } from "../../ui/overlays.tsx";
import { PictureFiles } from "../../ui/share/Picture.tsx";
import { lookWith } from "../../ui/share/pictures.ts";
import type { Editor } from "./editor.ts";
import { editorText } from "./text.ts";

/** The tiles, valid or not, with the editor's grid. The files module must have loaded. */
export function PictureDialog({ editor, onClose }: DialogProps & { editor: Editor }): JSX.Element {
  const t = useText(editorText);
  const { draft, grid } = editor.work.value;
  const svg = writeTilesSvg(draft.position, lookWith(grid || undefined));
  return (
    <Dialog title={t("editor.picture")} onClose={onClose}>
      <PictureFiles svg={svg} name="hive" />
    </Dialog>
  );
}
