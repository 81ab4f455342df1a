import { takeFriendsLink } from "../state/match/link-entry.ts";
import { place } from "../state/navigation.ts";
import { reportLoadFailure } from "../state/toasts.ts";

/** Opens the games that are dropped on the page, pasted into it or linked to. */
export function watchForGames(): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data || event.defaultPrevented) return;
    // The data can be read only during the event.
    const text = data.getData("text");
    // Office programs add a picture of the text that is copied.
    const files = [...data.files].filter(({ type }) => !(text && type.startsWith("image/")));
    if (files.length === 0 && isInField(event)) return;
    event.preventDefault();
    const opening =
      files.length > 0
        ? import("../state/backup/open.ts").then(({ openOrImport }) => openOrImport(files))
        : import("../state/library/open-files.ts").then(({ openText }) => openText(text));
    opening.catch(reportLoadFailure);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files");
    if (event.defaultPrevented || (!hasFiles && isInField(event))) return;
    event.preventDefault();
    import("./drop-hint.ts").then((hint) => hint.showDropHint(), reportLoadFailure);
  });

  place.subscribe(() => takeFriendsLink(location.hash));

  const { pathname, search } = location;
  if (/[?&]uhp=/.test(search)) {
    history.replaceState(null, "", pathname);
    location.replace(`#/review${search}`);
  }
}

/** The path also shows a field inside an embedded board, which the target does not. */
function isInField(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("input, textarea");
}
