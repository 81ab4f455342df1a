import { loadFiles } from "../../../core/files/load.ts";
import { findLink } from "../../state/editor-link.ts";
import { go } from "../../state/navigation.ts";
import { reportLoadFailure, toast } from "../../state/toasts.ts";
import { draftOf, EMPTY, readDraft } from "./draft.ts";
import type { Editor } from "./editor.ts";

/** Takes a link's position or a game's last one. The field itself reads a position's text. */
export function takePasted(editor: Editor, text: string): void {
  const link = findLink(text);
  if (link) go(link);
  else if (!readDraft(text, EMPTY).ok) takeGame(editor, text).catch(reportLoadFailure);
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
