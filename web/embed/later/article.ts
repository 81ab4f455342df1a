/** Links and buttons in the host's text that step a board, or draw on it. */
import type { Activity } from "../activity.ts";
import type { Controller } from "../controller.tsx";
import type { Tools } from "../tools.ts";

/** Does what a control's `data-hive-` attributes ask of the board that it names. */
export function obey(
  control: HTMLElement,
  controllers: Map<Element, Controller>,
  tools: Tools,
): void {
  const { hivePly: ply, hiveMarks: marks = "", hiveArrows: arrows = "" } = control.dataset;
  const board = boardOf(control);
  const controller = board && controllers.get(board);
  if (!controller)
    return void console.warn("<hive-board> No board is there for this control.", control);
  const warn = ({ option, say }: InstanceType<Tools["BadOption"]>): void =>
    controller.warn(new tools.BadOption(`data-hive-${option}`, say));

  controller.cue((content) => {
    try {
      const activity = content.kind === "game" ? content.activity : undefined;
      if (ply && activity) step(activity, ply, tools);
      const view = activity?.session.view.peek();
      const now = view?.tiles ?? (content.kind === "tiles" ? content.tiles : []);
      const drawn = tools.readDrawings({ marks, arrows, grid: "" }, { now, later: [] }, warn);
      return { ...drawn, node: view?.node };
    } catch (error) {
      if (!(error instanceof tools.BadOption)) throw error;
      return void warn(error);
    }
  });
  board.scrollIntoView({ block: "nearest" });
}

function boardOf(control: HTMLElement): Element | null | undefined {
  const root = control.getRootNode() as Document;
  const id = control.dataset.hiveBoard ?? control.getAttribute("href")?.split("#")[1];
  if (id) return root.getElementById(id);
  const all = [...root.querySelectorAll("hive-board")];
  const isAbove = (board: Element): boolean =>
    !!(board.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
  return all.filter(isAbove).at(-1) ?? all[0];
}

function step(activity: Activity, ply: string, { BadOption, nodesByPly }: Tools): void {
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
