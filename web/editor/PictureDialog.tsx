import type { JSX } from "preact";
import type { DialogProps } from "../app/overlays.tsx";
import { writeTilesSvg } from "../game/files.ts";
import { Dialog } from "../panels/Dialog.tsx";
import { useText } from "../panels/surroundings.ts";
import { PictureFiles } from "../review/share/Picture.tsx";
import { lookWith } from "../review/share/pictures.ts";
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
