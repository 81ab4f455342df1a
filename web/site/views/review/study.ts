/** A review on the board. Every change to its record is saved, and is a step to undo. */
import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { viewAt } from "../../../core/game/notations.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import { Words } from "../../../core/game/words.ts";
import { type Review, remember, rememberEdit } from "../../state/review/current.ts";
import { type Version, versionOf, type Work } from "../../state/review/work.ts";
import { locale } from "../../state/surroundings.ts";
import { type DeclaredResult, declaredResult, settleResult } from "./result.ts";

const MOST_STEPS = 100;
/** The history of a very large record is shorter, so that storage still takes it. */
const MOST_CHARACTERS = 500_000;
/** Erasing more than this many characters at once is a step of its own. */
const ONE_KEYSTROKE = 4;

/** The record as the last change left it. */
interface Seen {
  pgn: string;
  link: string;
  lineEnd: number;
  result: DeclaredResult | undefined;
}

export class Study {
  /** Undo and redo replace it. */
  readonly session: Signal<Session>;
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  private seen: Seen;
  /** The text field that is making a change, and the one that made the last. */
  private typing: string | undefined;
  private typed: string | undefined;

  constructor(readonly review: Review) {
    const opened = Session.fromLink(review.link);
    if (!opened.ok) throw new Error(`the review's own link is ${opened.error}`);
    this.session = signal(opened.value);
    this.seen = this.look(opened.value, review.endedAt);
    this.countSteps();
  }

  /** Follows the cursor and the record, until the function that it returns is called. */
  start(): () => void {
    let edits = this.session.peek().edits.peek();
    return effect(() => {
      const session = this.session.value;
      session.view.value;
      const edited = edits !== session.edits.value;
      untracked(() => {
        // Playing a move that the record already has is an edit that changes nothing.
        if (edited && session.pgn() !== this.seen.pgn) this.record(session);
        else remember(this.review, { link: session.link() });
        edits = session.edits.peek();
      });
    });
  }

  /** Makes a change from a text field. A run of them from one field is one step. */
  type(field: string, change: () => void): void {
    this.typing = field;
    change();
    this.typing = undefined;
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

  private record(session: Session): void {
    const { review, seen } = this;
    const past = review.past ?? [];
    const endedAt = this.endAfterChange(session);
    this.seen = this.look(session, endedAt);
    const erased = seen.pgn.length - this.seen.pgn.length;
    const continues = this.typing && this.typing === this.typed && erased <= ONE_KEYSTROKE;
    this.typed = erased <= ONE_KEYSTROKE ? this.typing : undefined;
    this.save({
      link: this.seen.link,
      endedAt,
      past: continues ? past : latest([...past, versionOf(review)]),
      future: [],
    });
  }

  private endAfterChange(session: Session): number | undefined {
    const { result, lineEnd } = this.seen;
    if (!result) return undefined;
    if (lineEnd === viewAt(session, ROOT).lineEnd) {
      return declaredResult(session) && this.review.endedAt;
    }
    // A record that was cut short ended at a move that it does not have.
    const words = this.review.error ? "" : new Words(locale.peek()).ending(result.ending);
    return settleResult(session, result, words);
  }

  private travel(from: "past" | "future", to: "past" | "future"): void {
    const { [from]: versions = [], [to]: left = [], endedAt } = this.review;
    const version = versions.at(-1);
    const opened = version && Session.fromLink(version.link);
    if (!version || !opened?.ok) return;
    // With the cursor where the change was made, so that coming back shows it.
    const now = { link: this.seen.link, endedAt };
    this.seen = this.look(opened.value, version.endedAt);
    this.finishTyping();
    batch(() => {
      this.save({ ...versionOf(version), [from]: versions.slice(0, -1), [to]: [...left, now] });
      this.session.value = opened.value;
    });
  }

  private look(session: Session, endedAt: number | undefined): Seen {
    return {
      pgn: session.pgn(),
      link: session.link(),
      lineEnd: viewAt(session, ROOT).lineEnd,
      result: declaredResult(session, endedAt),
    };
  }

  private save(work: Work): void {
    rememberEdit(this.review, work);
    this.countSteps();
  }

  private countSteps(): void {
    this.canUndo.value = !!this.review.past?.length;
    this.canRedo.value = !!this.review.future?.length;
  }
}

/** As many of the latest versions as are kept, which is at least one. */
function latest(versions: Version[]): Version[] {
  const longest = Math.max(...versions.map(({ link }) => link.length));
  return versions.slice(-Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / longest)));
}
