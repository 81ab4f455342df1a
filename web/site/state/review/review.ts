/** A review on the board. Every change to its record is saved, and is a step to undo. */
import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import { Words } from "../../../core/game/words.ts";
import type { Content } from "../storage/saved-review.ts";
import { locale } from "../surroundings.ts";
import { linkAlong } from "./cursor.ts";
import { type DeclaredResult, declaredResult, settleResult } from "./result.ts";
import { saveReview } from "./saved.ts";
import { pastWith, type ReviewState } from "./state.ts";

/** Erasing more than this many characters at once is a step of its own. */
const ONE_KEYSTROKE = 4;

/** A game's place in the list that it was opened from. */
export interface Listed {
  /** Counted from 1. */
  number: number;
  count: number;
  /** The list's address. */
  back: string;
  step(by: 1 | -1): void;
}

/** The record as the last change left it. */
interface Seen {
  pgn: string;
  link: string;
  lineEnd: number;
  result: DeclaredResult | undefined;
}

export class Review {
  readonly state: Signal<ReviewState>;
  /** The record that the board plays on. Undo and redo replace it. */
  readonly session: Signal<Session>;
  private seen: Seen;
  /** The text field that is making a change, and the one that made the last. */
  private typing: string | undefined;
  private typed: string | undefined;
  private isWalking = false;

  /** The session holds the state's record, and now belongs to the review. */
  constructor(
    session: Session,
    state: Omit<ReviewState, "link"> = {},
    readonly listed?: Listed,
  ) {
    this.seen = look(session, state.endedAt);
    this.state = signal({ ...state, link: this.seen.link });
    this.session = signal(session);
    let [edits, cursor] = [session.edits.peek(), session.view.peek().node];
    effect(() => {
      const session = this.session.value;
      const { node } = session.view.value;
      const edited = edits !== session.edits.value;
      untracked(() => {
        // Playing a move that the record already has is an edit that changes nothing.
        if (edited && session.pgn() !== this.seen.pgn) this.record(session, node !== cursor);
        else this.update({ link: session.link() });
        [edits, cursor] = [session.edits.peek(), node];
      });
    });
  }

  /** For what only this tab needs to know. */
  update(changes: Partial<ReviewState>): void {
    this.state.value = { ...this.state.peek(), ...changes };
  }

  /** From now on it is saved as a new chapter, which opens at the cursor. */
  saveAsChapter(place: Omit<NonNullable<ReviewState["chapter"]>, "opening">): void {
    const { link } = this.state.peek();
    this.update({ chapter: { ...place, opening: link }, kept: undefined, source: undefined });
    this.edit({ link }, true);
  }

  /** Makes the cursor the move at which its chapter opens. */
  openChapterHere(): void {
    const { chapter, link } = this.state.peek();
    if (chapter) this.save({ chapter: { ...chapter, opening: link } }, link);
  }

  /** Its next change saves it as a review of its own. */
  leaveStudy(): void {
    this.update({ chapter: undefined, kept: undefined });
  }

  keepReport(coach: unknown): void {
    const { kept, link } = this.state.peek();
    // Another cursor would make another link, which a second tab would take for a change.
    this.save({ coach }, kept?.link ?? link);
  }

  /** Makes a change from a text field. A run of them from one field is one step. */
  type(field: string, change: () => void): void {
    this.typing = field;
    change();
    this.typing = undefined;
  }

  /** Plays moves only to look. They are saved with the next real change, if one comes. */
  walk(play: () => void): void {
    this.isWalking = true;
    play();
    this.isWalking = false;
  }

  finishTyping(): void {
    this.typed = undefined;
  }

  undo(): void {
    this.travel("past", "future");
  }

  redo(): void {
    this.travel("future", "past");
  }

  /** Playing and deleting moves are the changes that move the cursor. */
  private record(session: Session, ofMoves: boolean): void {
    const [before, { pgn }] = [this.state.peek(), this.seen];
    const endedAt = this.endAfterChange(session);
    this.seen = look(session, endedAt);
    const isKeystroke = pgn.length - this.seen.pgn.length <= ONE_KEYSTROKE;
    const continues = isKeystroke && this.typing && this.typing === this.typed;
    this.typed = isKeystroke ? this.typing : undefined;
    const past = continues ? before.past : pastWith(before);
    const onlyLooks = this.isWalking || (ofMoves && before.walking && !before.kept);
    this.edit({ link: this.seen.link, endedAt, past, future: [] }, !onlyLooks);
  }

  private endAfterChange(session: Session): number | undefined {
    const { result, lineEnd } = this.seen;
    const { endedAt, error } = this.state.peek();
    if (!result) return undefined;
    if (lineEnd === viewAt(session, ROOT).lineEnd) return declaredResult(session) && endedAt;
    // A record that was cut short ended at a move that it does not have.
    const words = error ? "" : new Words(locale.peek()).ending(result.ending);
    return settleResult(session, result, words);
  }

  private travel(from: "past" | "future", to: "past" | "future"): void {
    const { [from]: versions = [], [to]: left = [], endedAt, kept } = this.state.peek();
    const version = versions.at(-1);
    const opened = version && Session.fromLink(version.link);
    if (!version || !opened?.ok) return;
    // With the cursor where the change was made, so that coming back shows it.
    const now = { link: this.seen.link, endedAt };
    this.seen = look(opened.value, version.endedAt);
    this.finishTyping();
    batch(() => {
      const steps = { [from]: versions.slice(0, -1), [to]: [...left, now] };
      this.session.value = opened.value;
      this.edit({ link: version.link, endedAt: version.endedAt, ...steps }, !!kept);
    });
  }

  private edit(content: Content, saves: boolean): void {
    // A reload must not open the link again, without the change.
    if (this.state.peek().address) history.replaceState(null, "", "#/review");
    const changes = { ...content, address: undefined, resumed: undefined };
    const { opening } = this.state.peek().chapter ?? {};
    if (saves) this.save(changes, opening ? linkAlong(this.session.peek(), opening) : content.link);
    else this.update(changes);
  }

  private save(changes: Partial<ReviewState>, link: string): void {
    const state = { ...this.state.peek(), ...changes };
    const id = saveReview({ ...state, link }, (savedAs) => {
      const { kept } = this.state.peek();
      if (kept?.id === id && savedAs !== id) this.update({ kept: { ...kept, id: savedAs } });
    });
    this.state.value = { ...state, kept: { id, link } };
  }
}

function look(session: Session, endedAt: number | undefined): Seen {
  return {
    pgn: session.pgn(),
    link: session.link(),
    lineEnd: viewAt(session, ROOT).lineEnd,
    result: declaredResult(session, endedAt),
  };
}
