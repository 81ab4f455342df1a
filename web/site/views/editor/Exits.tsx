import type { JSX } from "preact";
import { loadFiles } from "../../../core/files/load.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { fragmentFor } from "../../state/editor-link.ts";
import { openInReview } from "../../state/review/entry.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { openDialog } from "../../ui/overlays.tsx";
import type { Editor } from "./editor.ts";
import { editorText } from "./text.ts";

/** The ways to take a position elsewhere. */
export function Exits({ editor }: { editor: Editor }): JSX.Element {
  const t = useText(editorText);
  const { draft, grid } = editor.work.value;

  const analyse = (): void => {
    const session = editor.open();
    if (session) openInReview(session.pgn());
    session?.dispose();
  };
  const picture = (): void => {
    Promise.all([import("./PictureDialog.tsx"), loadFiles()]).then(
      ([{ PictureDialog }]) => openDialog((props) => <PictureDialog {...props} editor={editor} />),
      reportLoadFailure,
    );
  };
  const embed = (): void => {
    import("./EmbedDialog.tsx").then(
      ({ EmbedDialog }) => openDialog((props) => <EmbedDialog {...props} editor={editor} />),
      reportLoadFailure,
    );
  };

  return (
    <div class="editor-buttons">
      <button type="button" class="button" disabled={!editor.view.value} onClick={analyse}>
        <Icon name="search" />
        {t("editor.analyse")}
      </button>
      <CopyButton
        class="button"
        label={t("editor.copyLink")}
        text={() => new URL(fragmentFor(draft, grid), location.href).href}
      />
      <button type="button" class="button" onClick={picture}>
        <Icon name="download" />
        {t("editor.picture")}
      </button>
      <button type="button" class="button" onClick={embed}>
        <Icon name="share" />
        {t("editor.embed")}
      </button>
    </div>
  );
}
