import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import { progressText } from "../../state/progress/text.ts";
import { openProgress } from "./open.ts";

/** Its picture is drawn here, and not in `Icon`, to stay out of the first download. */
export function ProgressButton({ labelled }: { labelled?: boolean }): JSX.Element {
  const title = useText(progressText)("progress.title");
  return (
    <button type="button" class="button" aria-label={title} title={title} onClick={openProgress}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 4v16h16M8 15l4-5 3 3 5-7" />
      </svg>
      {labelled && title}
    </button>
  );
}
