import type { JSX } from "preact";
import { playText } from "../../../core/i18n/sections.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { openNotation, openShare } from "../../ui/menu/dialogs.ts";
import { TypingTool } from "../../ui/workspace/Typing.tsx";
import {
  openOpenDialog,
  openPictureDialog,
  openPublishDialog,
  openStudyDialog,
} from "./dialogs.ts";
import { playOnFrom } from "./play-on.ts";

/** What can be done with the whole game, and the ways to take it elsewhere. */
export function ReviewTools({
  review,
  onPrint,
}: {
  review: Review;
  onPrint: () => void;
}): JSX.Element {
  const t = useText(reviewText);
  const play = useText(playText);
  const session = review.session.value;
  return (
    <div class="review-tools">
      <div class="tools">
        <Tool
          icon="folder"
          label={t("tool.open")}
          title={t("open.title")}
          onClick={openOpenDialog}
        />
        <Tool
          icon="list"
          label={t("tool.study")}
          title={t("tool.studyTitle")}
          onClick={() => openStudyDialog(review)}
        />
        <Tool
          icon="chip"
          label={t("tool.playOn")}
          title={t("tool.playOnTitle")}
          disabled={session.view.value.moves.length === 0}
          onClick={() => playOnFrom(session)}
        />
        <Tool icon="letters" label={play("tool.notation")} onClick={() => openNotation(session)} />
        <TypingTool />
      </div>
      <div class="ways-out">
        <button type="button" class="button" onClick={() => openShare(review.state.peek())}>
          <Icon name="share" />
          {t("tool.share")}
        </button>
        <button type="button" class="icon-button" onClick={() => openPictureDialog(review)}>
          {t("tool.picture")}
        </button>
        <button type="button" class="icon-button" onClick={onPrint}>
          {t("tool.print")}
        </button>
        <button
          type="button"
          class="icon-button"
          title={t("tool.publishTitle")}
          onClick={() => openPublishDialog(review)}
        >
          {t("tool.publish")}
        </button>
      </div>
    </div>
  );
}
