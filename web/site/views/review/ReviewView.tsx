import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { returnToLine } from "../../state/library/explored.ts";
import { openedFiles } from "../../state/library/opened.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { currentReview } from "../../state/review/current.ts";
import { awaitingAddress, BOARD, openAddress } from "../../state/review/opening.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { LoadFailure } from "../../ui/controls/LoadFailure.tsx";
import { useStored } from "../../ui/hooks/use-stored.ts";
import { useLeaveDeletedStudy } from "./chapter.ts";
import { ReviewBoard } from "./ReviewBoard.tsx";
import "./review.css";

export default function ReviewView({ path, params }: ViewProps): JSX.Element | null {
  // Before the board is drawn, so that a link never shows another game first.
  useMemo(() => {
    const [payload, address] = [params.get("g"), location.hash];
    if (path === "line") returnToLine();
    else if (payload !== null) openAddress(payload, address);
    else if (params.has("uhp")) {
      history.replaceState(null, "", BOARD);
      import("../../state/library/open-files.ts").then(
        ({ openText }) => openText(address),
        reportLoadFailure,
      );
    }
  }, [params]);
  if (awaitingAddress.value) return null;
  if (path === "games" && openedFiles.value) return <List />;
  if (path === "drill") return <Drill study={params.get("study") ?? undefined} />;
  return <Board />;
}

function Board(): JSX.Element {
  const review = currentReview();
  useLeaveDeletedStudy(review);
  return <ReviewBoard review={review} />;
}

/** The library's code comes only when a list is shown. */
function List(): JSX.Element | null {
  const loaded = useStored(() => import("./OpenedFiles.tsx"), []);
  return loaded === "failed" ? <LoadFailure /> : loaded ? <loaded.OpenedFiles /> : null;
}

function Drill({ study }: { study: string | undefined }): JSX.Element | null {
  const loaded = useStored(() => import("./DrillBoard.tsx"), []);
  return loaded === "failed" ? (
    <LoadFailure />
  ) : loaded ? (
    <loaded.DrillView key={study} study={study} />
  ) : null;
}
