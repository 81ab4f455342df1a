import { withOpening } from "../state/review/entry.ts";
import { reportLoadFailure } from "../state/toasts.ts";

/** Opens the games that are dropped on the page, pasted into it or linked to. */
export function watchForGames(): void {
  const meantForUs = (event: Event, data: DataTransfer | null): boolean =>
    !event.defaultPrevented &&
    (!!data?.types.includes("Files") || !(event.target as Element).closest?.("input, textarea"));
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data || !meantForUs(event, data)) return;
    event.preventDefault();
    // The data can be read only during the event.
    const [files, text] = [[...data.files], data.getData("text")];
    withOpening((opening) =>
      files.length > 0 ? opening.openFiles(files) : opening.openText(text),
    );
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if (!meantForUs(event, event.dataTransfer)) return;
    event.preventDefault();
    import("./drop-hint.ts").then((hint) => hint.showDropHint(), reportLoadFailure);
  });

  const { pathname, search } = location;
  if (/[?&]uhp=/.test(search)) {
    history.replaceState(null, "", pathname);
    location.replace(`#/review${search}`);
  }
}
