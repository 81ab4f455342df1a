import type { JSX } from "preact";
import { sayNote, sayRecordError } from "../../../core/game/causes.ts";
import { named } from "../../../core/game/named.ts";
import type { Session } from "../../../core/game/session.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { joinSentences } from "../../../core/i18n/text.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { Prompt } from "../../../ui/Messages.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { go } from "../../state/navigation.ts";
import { linkFailure, openOriginal } from "../../state/review/opening.ts";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";
import { openOpenDialog } from "./dialogs.ts";

interface PromptsProps {
  review: Review;
  session: Session;
  /** A panel is open over a phone's screen, and leaves no room for a welcome. */
  crowded: boolean;
}

/** The one card that the review board has for its user at a time, if any. */
export function Prompts({ review, session, crowded }: PromptsProps): JSX.Element | null {
  const t = useText(reviewText);
  const app = useText(appText);
  const words = useWords();
  const locale = useLocale();
  const state = review.state.value;
  const { closed = [] } = state;
  const view = session.view.value;
  const color = named.color(view.turn);
  const atEnd = view.onMainLine && view.next === undefined;

  const close = (onClick: () => void): JSX.Element => (
    <IconButton icon="close" label={words.t("action.close")} onClick={onClick} />
  );
  const open = (name: string): boolean => !closed.includes(name);
  const closer = (name: string): JSX.Element =>
    close(() => review.update({ closed: [...closed, name] }));
  const action = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button primary" onClick={onClick}>
      {label}
    </button>
  );

  if (linkFailure.value) {
    return (
      <Prompt class="card-line trouble" text={t("link.failed")} detail={linkFailure.value(locale)}>
        {close(() => {
          linkFailure.value = undefined;
          history.replaceState(null, "", "#/review");
        })}
      </Prompt>
    );
  }
  if (view.mustPass && view.next === undefined && !view.ending) {
    return (
      <Prompt text={t("line.mustPass", { color })}>
        {action(t("line.pass"), () => session.passIfForced())}
      </Prompt>
    );
  }
  if (state.error && atEnd && !state.past?.length && open("error")) {
    const detail = sayRecordError(state.error, locale);
    return (
      <Prompt class="card-line trouble" text={t("open.damaged")} detail={detail}>
        {closer("error")}
      </Prompt>
    );
  }
  if (state.notes?.length && open("notes")) {
    const text = joinSentences(state.notes.map((note) => sayNote(note, locale)));
    return (
      <Prompt class="card-line" text={text}>
        {closer("notes")}
      </Prompt>
    );
  }
  if (state.resumed && open("resumed")) {
    return (
      <Prompt class="card-line" text={t("kept.resumed")}>
        <button type="button" class="button" onClick={() => openOriginal(review)}>
          {t("kept.original")}
        </button>
        {closer("resumed")}
      </Prompt>
    );
  }
  if (view.tiles.length === 0 && view.next === undefined && !crowded) {
    return (
      <Prompt class="review-welcome" text={t("open.welcome")} detail={t("open.welcomeMore")}>
        {action(t("open.title"), openOpenDialog)}
        <button type="button" class="button" onClick={() => go("#/games")}>
          {app("nav.games")}
        </button>
      </Prompt>
    );
  }
  return null;
}
