import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { returnToLine } from "../../state/library/explored.ts";
import { openText } from "../../state/library/open-files.ts";
import { openedFiles } from "../../state/library/opened.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { currentReview } from "../../state/review/current.ts";
import { awaitingAddress, BOARD, openAddress } from "../../state/review/opening.ts";
import { LoadFailure } from "../../ui/LoadFailure.tsx";
import { useStored } from "../../ui/use-stored.ts";
import { DrillView } from "./DrillBoard.tsx";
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
      openText(address);
    }
  }, [params]);
  if (awaitingAddress.value) return null;
  if (path === "games" && openedFiles.value) return <List />;
  if (path === "drill") return <DrillView review={currentReview()} />;
  return <ReviewBoard review={currentReview()} />;
}

/** The library's code comes only when a list is shown. */
function List(): JSX.Element | null {
  const loaded = useStored(() => import("./OpenedFiles.tsx"), []);
  return loaded === "failed" ? <LoadFailure /> : loaded ? <loaded.OpenedFiles /> : null;
}
