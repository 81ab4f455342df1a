import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { linkAt } from "../../../core/game/lines.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import { ROOT } from "../../../core/game/session.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { blankStudy, readStudies, type Study, saveChapter } from "../../state/library/studies.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import type { Review } from "../../state/review/review.ts";
import { type DialogProps, openDialog } from "../../ui/overlays.tsx";

/** The record as each review was last saved to a study, by which it finds its chapter again. */
const savedAs = new WeakMap<Review, string>();

export function openStudyDialog(review: Review): void {
  readStudies().then((studies) => {
    openDialog((props) => <StudyDialog {...props} review={review} studies={studies} />);
  }, reportLibraryFault);
}

interface StudyDialogProps extends DialogProps {
  review: Review;
  studies: Study[];
}

function StudyDialog({ review, studies, onClose }: StudyDialogProps): JSX.Element {
  const t = useText(libraryText);
  const words = useWords();
  const session = review.session.peek();
  const known = savedAs.get(review) ?? review.state.peek().source;
  const home = studies.find(({ chapters }) => chapters?.some(({ link }) => link === known));
  const names = COLORS.map((color) => session.playerName(color) || words.color(color));
  const id = useSignal((home ?? studies.at(-1))?.id ?? "");
  const name = useSignal("");
  const title = useSignal(
    home?.chapters?.find(({ link }) => link === known)?.title ?? names.join(" – "),
  );
  const study = studies.find((each) => each.id === id.value);
  const replaces = study?.chapters?.some((chapter) => chapter.title === title.value.trim());

  const save = (event: Event): void => {
    event.preventDefault();
    const link = linkAt(session, ROOT);
    const chapter = { title: title.value.trim(), link, ply: session.view.peek().ply };
    savedAs.set(review, link);
    saveChapter(study ?? blankStudy(name.value.trim()), chapter).catch(reportLibraryFault);
    onClose();
  };
  const field = (label: string, text: typeof name): JSX.Element => (
    <label class="field">
      {label}
      <input
        required
        pattern=".*\S.*"
        maxLength={120}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
    </label>
  );
  return (
    <Dialog title={t("study.add")} onClose={onClose}>
      <form class="study-form" onSubmit={save}>
        {studies.length > 0 && (
          <Select
            label={t("study.which")}
            value={id.value}
            options={[
              ...studies.map((each) => [each.id, each.name] as const),
              ["", t("study.new")],
            ]}
            onChange={(value) => {
              id.value = value;
            }}
          />
        )}
        {!study && field(t("study.name"), name)}
        {field(t("study.chapter"), title)}
        <button type="submit" class="button primary">
          {t(replaces ? "study.replace" : "study.save")}
        </button>
      </form>
    </Dialog>
  );
}
