import { loadFiles } from "../../../core/files/load.ts";
import { unwrapLinks } from "../../../core/game/open.ts";
import { findLink } from "../../state/editor-link.ts";
import { go } from "../../state/navigation.ts";
import { reportLoadFailure, toast } from "../../state/toasts.ts";
import { draftOf, readDraft } from "./draft.ts";
import type { Editor } from "./editor.ts";

/**
 * Takes a whole position, a link's position or a game's last one, each without the drawings that
 * were there. Part of a position is left to the field, as typing is.
 */
export function takePasted(
  editor: Editor,
  event: ClipboardEvent,
  field: HTMLTextAreaElement,
): void {
  const text = event.clipboardData?.getData("text") ?? "";
  const link = findLink(unwrapLinks(text));
  const read = readDraft(text, { ...editor.state.peek().draft, marks: undefined });
  const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
  if (link) go(link);
  else if (!read.ok) takeGame(editor, text).catch(reportLoadFailure);
  else if (replacesAll || read.value.position === text.trim()) {
    event.preventDefault();
    editor.replace(read.value);
  }
}

async function takeGame(editor: Editor, text: string): Promise<void> {
  const [{ readPasted }] = await Promise.all([import("../../state/pasted.ts"), loadFiles()]);
  const { session, failure } = readPasted(text);
  // One tile's name is also a game of one move, but here it is a part of a position.
  if (session.view.peek().tiles.length > 1) {
    editor.replace(draftOf(session));
    if (failure) toast({ say: failure });
  }
  session.dispose();
}
