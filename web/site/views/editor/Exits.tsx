import type { JSX } from "preact";
import { ROOT } from "../../../core/game/session.ts";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { fragmentFor } from "../../state/editor-link.ts";
import { openInReview } from "../../state/review/entry.ts";
import { CopyButton } from "../../ui/controls/CopyButton.tsx";
import { openPublish } from "../../ui/share/publish/open.ts";
import type { Tool } from "./tool.ts";

/** The ways to take a position elsewhere, and the pen that readies it for them. */
export function Exits({ tool }: { tool: Tool }): JSX.Element {
  const { editor, drawing } = tool;
  const t = useText(editorText);
  const { draft, grid } = editor.state.value;

  const marks = draft.marks ?? [];

  const analyse = (): void => {
    const session = editor.open();
    session?.setMarks(ROOT, marks);
    if (session) openInReview(session.pgn());
    session?.dispose();
  };
  const publish = (): void => {
    const session = editor.open();
    session?.setMarks(ROOT, marks);
    const shown = session ? { link: session.link() } : { tiles: draft.position, marks };
    session?.dispose();
    openPublish({ ...shown, grid: grid || undefined });
  };
  const draw = (): void => {
    tool.hold(undefined);
    drawing.value = !drawing.peek();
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
      <button type="button" class="button" aria-pressed={drawing.value} onClick={draw}>
        <Icon name="pen" />
        {t("editor.draw")}
      </button>
      <button type="button" class="button" onClick={publish}>
        <Icon name="share" />
        {t("editor.publish")}
      </button>
    </div>
  );
}
