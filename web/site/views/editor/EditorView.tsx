import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { sayLinkError, sayPositionError } from "../../../core/game/causes.ts";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { Tool as ToolButton } from "../../../ui/Tool.tsx";
import { letterOf } from "../../../ui/table-keys.ts";
import { readLink } from "../../state/editor-link.ts";
import { currentForAnalysis } from "../../state/match/analysis.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { toast } from "../../state/toasts.ts";
import { openDialog } from "../../ui/dialog/overlays.tsx";
import { playOn } from "../../ui/new-game/PlayOnDialog.tsx";
import { usePageKeys } from "../../ui/workspace/page-keys.ts";
import { Workspace } from "../../ui/workspace/Workspace.tsx";
import { draftOf, EMPTY, readDraft } from "./draft.ts";
import { EditorFields, PositionField } from "./EditorFields.tsx";
import { PROBLEMS_ON_BOARD, sayProblems } from "./EditorMessages.tsx";
import { EditorTable } from "./EditorTable.tsx";
import { Exits } from "./Exits.tsx";
import { Editor } from "./editor.ts";
import { KeysDialog } from "./KeysDialog.tsx";
import { gridNamed, loadState, saveState } from "./state.ts";
import { Tool } from "./tool.ts";
import "./editor.css";

export default function EditorView({ params }: ViewProps): JSX.Element {
  const t = useText(editorText);
  const play = useText(playText);
  const words = useWords();
  const tool = useMemo(() => new Tool(new Editor(loadState())), []);
  const { editor } = tool;
  useLayoutEffect(() => followLink(editor, params), [params]);
  useLayoutEffect(() => editor.state.subscribe(saveState), []);
  usePageKeys((event) => {
    if (event.key === "Escape") tool.hold(undefined);
    if (event.key === "?") openDialog(KeysDialog);
    const letter = event.ctrlKey || event.metaKey ? letterOf(event) : undefined;
    if (letter === "Y" || (letter === "Z" && event.shiftKey)) editor.redo();
    else if (letter === "Z") editor.undo();
    return letter === "Y" || letter === "Z" || event.key === "?";
  });

  const { draft, past, future } = editor.state.value;
  const view = editor.view.value;
  const problems = sayProblems(editor.arrangement.value.problems, useLocale());
  const erasing = tool.held.value?.kind === "eraser";
  const current = currentForAnalysis();

  const takeCurrentGame = (): void => {
    if (current) editor.replace(draftOf(current.take()));
  };

  const bar = (
    <>
      <ToolButton
        icon="undo"
        label={play("tool.undo")}
        name={play("play.undo")}
        disabled={past.length === 0}
        onClick={() => editor.undo()}
      />
      <ToolButton
        icon="redo"
        label={play("tool.redo")}
        name={play("play.redo")}
        disabled={future.length === 0}
        onClick={() => editor.redo()}
      />
      <ToolButton
        icon="trash"
        label={t("editor.erase")}
        name={t("editor.eraser")}
        pressed={erasing}
        onClick={() => tool.hold(erasing ? undefined : { kind: "eraser" })}
      />
      <button
        type="button"
        class="button primary play-on"
        disabled={!view || !!view.ending}
        onClick={() => playOn({ open: () => editor.open(), turn: editor.arrangement.peek().turn })}
      >
        {t("editor.playOn")}
      </button>
    </>
  );

  return (
    <Workspace
      table={<EditorTable tool={tool} />}
      status={view ? words.status(view) : t("editor.problems", { count: problems.length })}
      bar={bar}
      more={play("tool.more")}
    >
      {problems.length > PROBLEMS_ON_BOARD && (
        <ul class="problems">
          {problems.map((problem) => (
            <li class="problem" key={problem}>
              {problem}
            </li>
          ))}
        </ul>
      )}
      <EditorFields editor={editor} />
      <PositionField editor={editor} />
      <div class="editor-buttons">
        <button
          type="button"
          class="button"
          onClick={() => editor.replace({ ...EMPTY, bugs: draft.bugs })}
        >
          <Icon name="reset" />
          {t("editor.clear")}
        </button>
        <button type="button" class="button" disabled={!current} onClick={takeCurrentGame}>
          {t("editor.current")}
        </button>
      </div>
      <Exits tool={tool} />
    </Workspace>
  );
}

/** Opens a link's position as an edit, so that Undo brings back the work that was there. */
function followLink(editor: Editor, params: URLSearchParams): void {
  const linked = readLink(params);
  if (!linked) return;
  if (linked === "newer") {
    toast({ say: (locale) => sayLinkError("newer", locale) });
    return;
  }
  const read = readDraft(linked.text, { ...EMPTY, bugs: linked.bugs, marks: linked.marks });
  if (read.ok) {
    editor.replace(read.value);
    editor.showGrid(gridNamed(linked.grid));
  } else {
    editor.type(linked.text);
    toast({ say: (locale) => sayPositionError(read.error, locale) });
  }
  // Otherwise a reload would put the link's position over later edits.
  location.replace("#/editor");
}
