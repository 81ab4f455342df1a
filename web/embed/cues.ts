/** Links and buttons in the host's text that step a board, or draw on it. */
import { BadOption } from "../core/public/source.ts";
import { nodesByPly } from "../core/public/terms.ts";
import type { Activity, Outlet } from "./activity.ts";
import { activityOf, type Content } from "./content.ts";
import { type Drawings, readDrawings } from "./drawings.ts";

/** What a control's `data-hive-` attributes ask for. */
export interface Cue {
  ply: string;
  marks: string;
  arrows: string;
}

/** Calls back when a control is pressed, with the board that it names, if there is one. */
export function watchCues(pressed: (cue: Cue, board: Element | undefined) => void): void {
  document.addEventListener("click", (event) => {
    const [target] = event.composedPath() as Partial<Element>[];
    const control = target?.closest?.<HTMLElement>(
      "[data-hive-ply],[data-hive-marks],[data-hive-arrows]",
    );
    if (!control) return;
    event.preventDefault();
    const { hivePly: ply = "", hiveMarks: marks = "", hiveArrows: arrows = "" } = control.dataset;
    pressed({ ply, marks, arrows }, boardOf(control) ?? undefined);
  });
}

function boardOf(control: HTMLElement): Element | null | undefined {
  const root = control.getRootNode() as Document;
  const id = control.dataset.hiveBoard ?? control.getAttribute("href")?.split("#")[1];
  // As a browser finds a fragment's target: as it is written, and then decoded.
  if (id) return root.getElementById(id) ?? root.getElementById(decoded(id));
  const all = [...root.querySelectorAll("hive-board")];
  const isAbove = (board: Element): boolean =>
    !!(board.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
  return all.filter(isAbove).at(-1) ?? all[0];
}

/** Unlike `decodeURIComponent`, this takes a stray `%`. */
function decoded(fragment: string): string {
  return new URLSearchParams(`id=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
}

/** Steps the board, and returns what to draw on it. */
export function followCue(cue: Cue, content: Content, warn: Outlet["warn"]): Drawings["cued"] {
  const blame = ({ option, say }: BadOption): void =>
    warn(new BadOption(`data-hive-${option}`, say));
  try {
    const activity = activityOf(content);
    if (cue.ply && activity) step(activity, cue.ply);
    const view = activity?.session.view.peek();
    const now = view?.tiles ?? (content.kind === "tiles" ? content.tiles : []);
    return { ...readDrawings({ ...cue, grid: "" }, { now, later: [] }, blame), node: view?.node };
  } catch (error) {
    if (!(error instanceof BadOption)) throw error;
    return void blame(error);
  }
}

function step(activity: Activity, ply: string): void {
  const { session, playable } = activity;
  const { next, lineEnd } = session.view.peek();
  const line = nodesByPly(session);
  if (ply === "start") activity.reset();
  else if (ply === "previous") activity.undo();
  else if (playable) throw BadOption.expected("ply", ply, ["start", "previous"]);
  else if (ply === "next") session.goTo(next);
  else if (ply === "end") session.goTo(lineEnd);
  else if (/^\d+$/.test(ply) && Number(ply) < line.length) session.goTo(line[Number(ply)]);
  else throw BadOption.expected("ply", ply, [`0–${line.length - 1}`, "next"]);
}
