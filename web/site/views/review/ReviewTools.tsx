import type { JSX } from "preact";
import { playText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { go } from "../../state/navigation.ts";
import { DRILL } from "../../state/review/opening.ts";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { openNotation } from "../../ui/menu/dialogs.ts";
import { TypingTool } from "../../ui/workspace/Typing.tsx";
import { openOpenDialog, openStudyDialog } from "./dialogs.ts";
import { playOnFrom } from "./play-on.ts";

interface ReviewToolsProps {
  review: Review;
  drawing: boolean;
  commenting: boolean;
  onShare: () => void;
  onDraw: () => void;
  onComment: () => void;
  onDelete: (event: MouseEvent) => void;
}

export function ReviewTools(props: ReviewToolsProps): JSX.Element {
  const t = useText(reviewText);
  const play = useText(playText);
  const { review } = props;
  const session = review.session.value;
  const view = session.view.value;
  const { past, future } = review.state.value;
  return (
    <div class="review-tools">
      <Tool icon="plus" label={t("tool.open")} title={t("open.title")} onClick={openOpenDialog} />
      <Tool icon="share" label={t("tool.share")} title={t("share.title")} onClick={props.onShare} />
      <Tool
        icon="pen"
        label={t("tool.draw")}
        title={t("keys.draw")}
        pressed={props.drawing}
        onClick={props.onDraw}
      />
      <Tool
        icon="comment"
        label={t("tool.comment")}
        title={t("keys.comment")}
        pressed={props.commenting}
        onClick={props.onComment}
      />
      <Tool
        icon="up"
        label={t("tool.promote")}
        title={t("line.promote")}
        disabled={view.onMainLine}
        onClick={() => session.promote(view.node)}
      />
      <Tool
        icon="trash"
        label={t("tool.delete")}
        title={t("keys.delete")}
        disabled={view.parent === undefined}
        onClick={props.onDelete}
      />
      <Tool
        icon="undo"
        label={t("line.undo")}
        title={t("keys.undo")}
        disabled={!past?.length}
        onClick={() => review.undo()}
      />
      <Tool
        icon="redo"
        label={t("line.redo")}
        title={t("keys.redo")}
        disabled={!future?.length}
        onClick={() => review.redo()}
      />
      <Tool
        icon="list"
        label={t("tool.study")}
        title={t("tool.studyTitle")}
        onClick={() => openStudyDialog(review)}
      />
      <Tool
        icon="reset"
        label={t("tool.drill")}
        title={t("tool.drillTitle")}
        onClick={() => go(DRILL)}
      />
      <Tool
        icon="chip"
        label={t("tool.playOn")}
        title={t("tool.playOnTitle")}
        disabled={view.moves.length === 0}
        onClick={() => playOnFrom(session)}
      />
      <Tool icon="letters" label={play("tool.notation")} onClick={() => openNotation(session)} />
      <TypingTool />
    </div>
  );
}
