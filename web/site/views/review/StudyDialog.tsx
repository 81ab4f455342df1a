import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { translator } from "../../../core/i18n/text.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/Fields.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import { DRILL } from "../../state/review/opening.ts";
import type { Review } from "../../state/review/review.ts";
import { namesOf } from "../../state/review/summary.ts";
import { wholeOf } from "../../state/storage/format.ts";
import { chapters, type Study } from "../../state/storage/saved-study.ts";
import { readStudies } from "../../state/studies/list.ts";
import { addChapter, blankStudy } from "../../state/studies/study.ts";
import { reportStudyFault, studiesText } from "../../state/studies/text.ts";
import { toast } from "../../state/toasts.ts";
import { type DialogProps, openDialog } from "../../ui/dialog/overlays.tsx";

export function offerStudies(review: Review): void {
  const { chapter, kept } = review.state.peek();
  const offer = (studies: Study[], title?: string): void =>
    openDialog((props) => (
      <StudyDialog {...props} review={review} studies={studies} ownTitle={title} />
    ));
  Promise.all([readStudies(), chapter && kept && chapters.get(kept.id)]).then(
    ([studies, stored]) => offer(studies, wholeOf(stored)?.title ?? chapter?.title),
    // Drill works without storage, and an attempt to save reports the fault.
    () => offer([]),
  );
}

interface StudyDialogProps extends DialogProps {
  review: Review;
  studies: Study[];
  /** Set if the review is a chapter already. */
  ownTitle: string | undefined;
}

function StudyDialog({ review, studies, ownTitle, onClose }: StudyDialogProps): JSX.Element {
  const t = useText(studiesText);
  const locale = useLocale();
  const session = review.session.peek();
  const home = studies.find((each) => each.id === review.state.peek().chapter?.study);
  const latest = [...studies].sort((a, b) => b.updated - a.updated)[0];
  const id = useSignal((home ?? latest)?.id ?? "");
  const name = useSignal("");
  const title = useSignal(session.tag("Event") ?? namesOf(session, locale));
  const study = studies.find((each) => each.id === id.value);

  const save = (event: Event): void => {
    event.preventDefault();
    const into = study ?? blankStudy(name.value.trim());
    const names = { title: title.value.trim(), study: into.name };
    addChapter(into, names.title, review).then(
      () => toast({ say: (locale) => translator(studiesText, locale)("study.saved", names) }),
      reportStudyFault,
    );
    onClose();
  };
  const openHere = (): void => {
    review.openChapterHere();
    toast({ say: (locale) => translator(studiesText, locale)("study.opensHere") });
    onClose();
  };
  const drill = (): void => {
    onClose();
    go(DRILL);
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
    <Dialog title={t("study.which")} onClose={onClose}>
      <form class="study-form" onSubmit={save}>
        {home && (
          <>
            <p>{t("study.isChapter", { title: ownTitle ?? "", study: home.name })}</p>
            <button type="button" class="button" onClick={openHere}>
              {t("study.openHere")}
            </button>
            <h3>{t("study.addAnother")}</h3>
          </>
        )}
        {!home && <h3>{t("study.add")}</h3>}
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
          {t("study.save")}
        </button>
      </form>
      <hr />
      <div class="study-form">
        <h3>{t("drill.title")}</h3>
        <p class="small-print">{t("drill.offer")}</p>
        <button type="button" class="button" onClick={drill}>
          {t("study.drill")}
        </button>
      </div>
    </Dialog>
  );
}
