/** The script of Learn's plain pages: their boards come alive, and their exercises are judged. */
import { CHAPTERS } from "../chapters.ts";
import { watchExercise } from "../exercise.ts";

document.body.dataset.live = "";

for (const task of Object.values(CHAPTERS).flat()) {
  const figure = document.querySelector<HTMLElement>(`[data-task="${task.name}"]`);
  const board = figure?.querySelector("hive-board");
  if (task.kind !== "task" || !figure || !board) continue;
  figure.dataset.outcome = "open";
  const show = watchExercise(board, task, (verdict) => {
    figure.dataset.outcome = verdict;
  });
  figure.querySelector("button")?.addEventListener("click", show);
}
