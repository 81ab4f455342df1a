import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";

interface MoveToolsProps {
  review: Review;
  notation: string;
  drawing: boolean;
  commenting: boolean;
  onDraw: () => void;
  onComment: () => void;
  onDelete: (event: MouseEvent) => void;
  /** The comment and the signs, while they are being changed. */
  children: ComponentChildren;
}

/** Names the move at the cursor, and has all that can be done to it. */
export function MoveTools(props: MoveToolsProps): JSX.Element {
  const t = useText(reviewText);
  const words = useWords();
  const nameId = useId();
  const session = props.review.session.value;
  const { node, onMainLine } = session.view.value;
  const entry = session.entry(node, props.notation);
  return (
    <fieldset class="move-tools" aria-labelledby={nameId}>
      <div class="tools">
        <p id={nameId}>
          <b>{entry ? t("move.number", { ply: entry.ply }) : t("move.start")}</b>{" "}
          {entry && (
            <code>
              {entry.spelt.piece ? entry.spelt.text : words.t("history.pass")}
              {entry.sign}
            </code>
          )}
        </p>
        {/* It comes first, so that no other button takes its place under a second tap. */}
        {!onMainLine && (
          <Tool
            icon="up"
            label={t("tool.promote")}
            title={t("line.promote")}
            onClick={() => session.promote(node)}
          />
        )}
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
          title={t(entry ? "tool.commentTitle" : "comment.game")}
          pressed={props.commenting}
          onClick={props.onComment}
        />
        <Tool
          icon="trash"
          label={t("tool.delete")}
          title={t("keys.delete")}
          disabled={!entry}
          onClick={props.onDelete}
        />
      </div>
      {props.children}
    </fieldset>
  );
}

export function UndoButtons({ review }: { review: Review }): JSX.Element {
  const t = useText(reviewText);
  const { past, future } = review.state.value;
  return (
    <div class="undo-buttons">
      <IconButton
        icon="undo"
        label={t("line.undo")}
        disabled={!past?.length}
        onClick={() => review.undo()}
      />
      <IconButton
        icon="redo"
        label={t("line.redo")}
        disabled={!future?.length}
        onClick={() => review.redo()}
      />
    </div>
  );
}
