import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ViewProps } from "../../state/navigation.ts";
import { collection } from "../../state/review/collection.ts";
import { currentReview } from "../../state/review/current.ts";
import { awaitingAddress, openAddress } from "../../state/review/opening.ts";
import { DrillView } from "./DrillBoard.tsx";
import { GameList } from "./GameList.tsx";
import { ReviewBoard } from "./ReviewBoard.tsx";
import "./review.css";

export default function ReviewView({ path, params }: ViewProps): JSX.Element | null {
  // Before the board is drawn, so that a link never shows another game first.
  useMemo(openAddress, [params]);
  if (awaitingAddress.value) return null;
  if (path === "games" && collection.value) return <GameList collection={collection.value} />;
  if (path === "drill") return <DrillView review={currentReview()} />;
  return <ReviewBoard review={currentReview()} />;
}
