import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ViewProps } from "../../state/navigation.ts";
import { collection } from "../../state/review/collection.ts";
import { currentReview } from "../../state/review/current.ts";
import { openText } from "../../state/review/open-files.ts";
import { awaitingAddress, BOARD, openAddress } from "../../state/review/opening.ts";
import { DrillView } from "./DrillBoard.tsx";
import { GameList } from "./GameList.tsx";
import { ReviewBoard } from "./ReviewBoard.tsx";
import "./review.css";

export default function ReviewView({ path, params }: ViewProps): JSX.Element | null {
  // Before the board is drawn, so that a link never shows another game first.
  useMemo(() => {
    const [payload, address] = [params.get("g"), location.hash];
    if (payload !== null) openAddress(payload, address);
    else if (params.has("uhp")) {
      history.replaceState(null, "", BOARD);
      openText(address);
    }
  }, [params]);
  if (awaitingAddress.value) return null;
  if (path === "games" && collection.value) return <GameList collection={collection.value} />;
  if (path === "drill") return <DrillView review={currentReview()} />;
  return <ReviewBoard review={currentReview()} />;
}
