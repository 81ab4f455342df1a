import { useLayoutEffect } from "preact/hooks";
import type { Listed, Review } from "../../state/review/review.ts";
import { chapters, studies } from "../../state/storage/saved-study.ts";
import { addressOfStudy, openChapter, readStudy } from "../../state/studies/study.ts";
import { useStored } from "../../ui/hooks/use-stored.ts";

interface ChapterPlace extends Listed {
  study: string;
  title: string;
}

/** The review's place in its study, if it is a chapter. */
export function useChapter(review: Review): ChapterPlace | undefined {
  const { chapter, kept } = review.state.value;
  const read = async () => chapter && readStudy(chapter.study);
  const found = useStored(read, chapter ? [studies, chapters] : [], chapter && kept?.id);
  if (typeof found !== "object") return undefined;
  const { study, chapters: all } = found;
  const at = all.findIndex(({ id }) => id === kept?.id);
  const step = (by: number): void => {
    const next = all[at + by];
    if (next) openChapter(next);
  };
  const title = all[at]?.title;
  if (title === undefined) return undefined;
  return {
    study: study.name,
    title,
    number: at + 1,
    count: all.length,
    back: addressOfStudy(study.id),
    step,
  };
}

/** Changes to a chapter of a deleted study would be erased with it, so it becomes a review. */
export function useLeaveDeletedStudy(review: Review): void {
  const study = review.state.value.chapter?.study;
  const isGone = useStored(async () => !!study && !(await studies.get(study)), [studies], study);
  useLayoutEffect(() => (isGone === true ? review.leaveStudy() : undefined), [isGone]);
}
