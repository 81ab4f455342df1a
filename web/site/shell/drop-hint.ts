import { translator } from "../../core/i18n/text.ts";
import { reviewText } from "../state/review/text.ts";
import { locale } from "../state/surroundings.ts";
import "./drop-hint.css";

/** Browsers repeat `dragover` at least this often, and say nothing reliable when a drag leaves. */
const LINGER_MS = 600;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says that a drop will open the file. Call it on every `dragover`. */
export function showDropHint(): void {
  document.body.dataset.dropHint = translator(reviewText, locale.peek())("open.drop");
  clearTimeout(timer);
  timer = setTimeout(hide, LINGER_MS);
  addEventListener("drop", hide, { once: true });
}

function hide(): void {
  delete document.body.dataset.dropHint;
}
