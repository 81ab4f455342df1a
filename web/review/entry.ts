/** The doors to the review board. Play imports this file, so everything behind them loads later. */
import { reportLoadFailure } from "../app/overlays.tsx";
import type { Session } from "../game/session.ts";

type Opening = typeof import("./opening.ts");

function withOpening(use: (opening: Opening) => void): void {
  import("./opening.ts").then(use, reportLoadFailure);
}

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
    withOpening((opening) => opening.showDropHint());
  });

  const { pathname, search } = location;
  if (/[?&]uhp=/.test(search)) {
    history.replaceState(null, "", pathname);
    location.replace(`#/review${search}`);
  }
}

/** Opens a copy of a record on the review board, at a ply of its main line or else at its end. */
export function openInReview(pgn: string, ply?: number): void {
  withOpening((opening) => opening.openPgn(pgn, ply));
}

/** Opens the dialog that shares and exports a game at its cursor. */
export function openShare(session: Session): void {
  const link = session.link();
  import("./share/ShareDialog.tsx").then((dialog) => dialog.share(link), reportLoadFailure);
}
