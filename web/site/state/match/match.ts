import { batch, computed, signal } from "@preact/signals";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import { viewAt } from "../../../core/game/notations.ts";
import type { Notice } from "../../../core/game/notice.ts";
import { openRecord } from "../../../core/game/open.ts";
import { Picker } from "../../../core/game/picker.ts";
import {
  type Act,
  actOn,
  type News,
  type Proof,
  pendingOf,
  receiveOn,
  writeLetter,
} from "../../../core/game/remote.ts";
import { Session } from "../../../core/game/session.ts";
import { takeBack } from "../../../core/game/take-back.ts";
import type { Attempt, Color, Ending, View } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { translator } from "../../../core/i18n/text.ts";
import type { Computer, SavedGame, Terms, TimeControl } from "../storage/saved-game.ts";
import { type ByLink, isSameSide } from "../storage/saved-side.ts";
import { settings } from "../storage/settings.ts";
import { newId } from "../storage/store.ts";
import { Clock, freshClock, swapTimes } from "./clock.ts";
import { carriesOn, dutyOf, gameId, hasNextGame, nextTerms } from "./terms.ts";

export interface MatchOptions extends Terms {
  names?: Partial<Record<Color, string>>;
  timeControl?: TimeControl;
  computer?: Computer;
  rated?: boolean;
  byLink?: ByLink;
  /** Who sits at the near edge, in a game between people. */
  near?: Color;
  /** For Play on: how many plies were there before. */
  playedFrom?: number;
}

/** Something that one player has asked for, and that waits for an answer. */
export interface Request {
  kind: "draw" | "takeBack" | "resign" | "redo";
  by: Color;
}

/** A player confirms their own resignation or redone move. The rest are for the other to grant. */
export function answererOf({ kind, by }: Request): Color {
  return kind === "resign" || kind === "redo" ? by : opponent(by);
}

/** A friend's clock that is shown no further from its true time than this is left alone. */
const TOLERATED_DRIFT_MS = 1000;

/** A live game. Its record is one line, which ends at the position being played. */
export class Match {
  readonly picker: Picker;
  readonly request = signal<Request | undefined>(undefined);
  /** Side by side: a button has been pressed that could speak for either player. */
  readonly unclaimed = signal<"draw" | "resign" | undefined>(undefined);
  /** The offers that their players have made since they last moved, and may not make again. */
  readonly asked = signal<NonNullable<SavedGame["asked"]>>([]);
  readonly undone = signal<Attempt[]>([]);
  readonly byLink = signal<ByLink | undefined>(undefined);
  readonly rated = signal<boolean | undefined>(undefined);
  /** The position being played, even while the players look back. */
  readonly live = signal({} as View);
  readonly lookingBack = computed(() => this.session.view.value.next !== undefined);
  /** A friend's moves are being played on the board, which is behind the game until then. */
  readonly replaying = signal(false);
  /** At a distance: the offers and the message that wait for an answer. */
  readonly pending = computed(() => {
    const byLink = this.live.value && this.byLink.value;
    return byLink && pendingOf(this.session, byLink);
  });
  id: string;
  readonly clock: Clock | undefined;
  readonly computer: Computer | undefined;
  readonly terms: Terms;
  /** The colour at the near edge of the table. */
  readonly near: Color;
  readonly created: number;
  /** The undone moves were taken back by agreement. */
  private withdrawn: boolean;
  private playedFrom: number | undefined;
  private holders = 0;

  private constructor(
    readonly session: Session,
    saved: Omit<SavedGame, "pgn">,
  ) {
    session.goTo(session.view.peek().lineEnd);
    session.passIfForced();
    this.live.value = session.view.peek();
    this.id = saved.id;
    this.created = saved.created;
    this.computer = saved.computer;
    this.terms = { fair: saved.fair, helped: saved.helped, series: saved.series };
    this.byLink.value = saved.byLink;
    this.rated.value = saved.rated;
    this.undone.value = saved.undone;
    this.asked.value = saved.asked ?? [];
    this.withdrawn = !!saved.withdrawn;
    this.playedFrom = saved.playedFrom;
    this.near = this.human ?? saved.near ?? "white";
    const elsewhere = this.online ? (color: Color) => color !== this.human : undefined;
    this.clock =
      saved.clock &&
      new Clock(saved.clock, this.timedSide(), saved.updated, saved.computer?.color, elsewhere);
    this.picker = new Picker(session, {
      locked: () => this.lock(),
      offersDraws: true,
      waiting: () =>
        this.lookingBack.value || this.live.value.ending || this.clock?.paused
          ? undefined
          : this.human,
      confirm: () => settings.value.confirmMoves,
      play: (move) => this.play(move),
    });
  }

  /** Plays on from the end of the session's line, which must have no variations. */
  static start(session: Session, options: MatchOptions = {}): Match {
    const { names, timeControl, ...seating } = options;
    const series = options.series && { ...options.series, id: options.series.id ?? newId() };
    const now = Date.now();
    for (const color of COLORS) {
      if (names?.[color]) session.setPlayerName(color, names[color]);
    }
    session.setTag("Date", pgnDate(new Date(now)));
    const clock = timeControl && freshClock(timeControl);
    // Two tabs that start the same game then store one.
    const { byLink } = options;
    const id = byLink ? `link-${byLink.game}-${byLink.round}` : series ? gameId(series) : newId();
    const saved = { id, created: now, updated: now, undone: [], clock, ...seating, series };
    return new Match(session, saved);
  }

  /** The saved game, unless its record does not replay. */
  static resume(saved: SavedGame): Match | undefined {
    const session = openRecord(saved.pgn);
    return session && new Match(session, saved);
  }

  /** Keeps the session from being freed. It is freed when every holder has let go. */
  hold(): () => void {
    this.holders++;
    return () => {
      if (--this.holders === 0) this.session.dispose();
    };
  }

  /** The same rules and terms. The players keep their edges and times, and change colours. */
  rematch(changes?: MatchOptions): Match {
    const { session, computer, clock } = this;
    const { rules, ending } = this.live.peek();
    return Match.start(Session.start(rules), {
      ...nextTerms(this, ending),
      names: { white: session.playerName("black"), black: session.playerName("white") },
      timeControl: clock && swapTimes(clock.control),
      computer: computer && { ...computer, color: opponent(computer.color) },
      rated: computer && true,
      near: opponent(this.near),
      ...changes,
    });
  }

  get untouched(): boolean {
    const { tiles, ending } = this.live.value;
    return tiles.length === 0 && !ending && this.undone.value.length === 0;
  }

  /** Whether there is anything worth keeping. */
  get begun(): boolean {
    return !this.untouched || carriesOn(this.terms, this.byLink.value);
  }

  /** Whether the game has ended, with no other of its series to come and no link to send. */
  get finished(): boolean {
    const { ending } = this.live.value;
    if (dutyOf(this.byLink.value, this.live.value)) return false;
    return !!ending && !hasNextGame(this.terms, ending);
  }

  /** Where the next game of its series is stored, once this one has ended. */
  get nextGameId(): string | undefined {
    const { ending } = this.live.value;
    const series = hasNextGame(this.terms, ending) && nextTerms(this, ending).series;
    return series ? gameId(series) : undefined;
  }

  /** The person's colour, where only one plays on this device. */
  get human(): Color | undefined {
    const byLink = this.byLink.peek();
    if (byLink) return byLink.watching ? undefined : byLink.seat;
    return this.computer && opponent(this.computer.color);
  }

  get online(): boolean {
    return !!this.byLink.peek()?.room;
  }

  /** Whether both players have come. Online, nothing is asked or timed before then. */
  private get joined(): boolean {
    const side = this.byLink.value;
    return !side?.room || !!side.watching || (side.mine.heard > 0 && side.theirs.heard > 0);
  }

  /** How the players themselves ended the game, which is then the first thing to be taken back. */
  get declared(): "resignation" | "agreement" | undefined {
    const how = this.live.value.ending?.how;
    return how === "resignation" || how === "agreement" ? how : undefined;
  }

  /** Whose take-back the shared Undo button stands for. */
  private get undoer(): Color {
    const { last, ending, turn } = this.live.value;
    if (this.human) return this.human;
    return this.declared && ending?.winner ? opponent(ending.winner) : (last?.color ?? turn);
  }

  get canUndo(): boolean {
    return this.canUndoFor(this.undoer);
  }

  canUndoFor(player: Color): boolean {
    return this.asksToUndo ? this.canAsk("takeBack", player) : this.canTakeBack(player);
  }

  /** A casual game undoes at once, and so does one by link if no link has gone. */
  private get asksToUndo(): boolean {
    const { askTakeBack, layout } = settings.value;
    const byLink = this.byLink.value;
    if (this.computer) return false;
    if (byLink) return this.online || byLink.stage !== "draft";
    return !!this.terms.fair || askTakeBack || !!this.clock || layout === "faceToFace";
  }

  /** A player may offer one draw, and ask for one take-back, for each move of their own. */
  canAsk(kind: Request["kind"], by: Color): boolean {
    if (this.online && !this.human) return false;
    const offering = this.online && kind !== "resign";
    if (offering && (!this.joined || this.pending.value?.mine)) return false;
    if (this.asked.value.some((each) => each.kind === kind && each.by === by)) return false;
    return kind === "takeBack" ? this.canTakeBack(by) : !this.live.value.ending;
  }

  /** How many moves a player's take-back would remove: their own, and every reply to it. */
  takeBackLength(player: Color): number {
    let count = 0;
    for (let { last } = this.live.value; last; last = viewAt(this.session, last.parent).last) {
      count++;
      if (last.color === player) break;
    }
    return count;
  }

  canTakeBack(player: Color): boolean {
    const { last, ending, ply } = this.live.value;
    const byLink = this.byLink.value;
    if (ending?.how === "time" || byLink?.mine.closed) return false;
    if (this.online && ending) return false;
    if (byLink && !this.online) return !!this.declared || last?.color === byLink.seat;
    return !!this.declared || (!!last && (last.color === player || ply > 1));
  }

  /** Plays a legal move for whoever is to move, wherever the players are looking. */
  play(move: Attempt): void {
    const { ply } = this.live.peek();
    // After an undo past the start of a Play on, the players' own moves begin earlier.
    if (this.playedFrom !== undefined) this.playedFrom = Math.min(this.playedFrom, ply);
    this.advance(move, []);
  }

  requestUndo(player: Color = this.undoer): void {
    if (this.asksToUndo) this.ask("takeBack", player);
    else this.takeBack(player, false);
  }

  /** Plays the latest undone move again. If it was withdrawn by agreement, asks its player. */
  requestRedo(): void {
    const { turn, ending } = this.live.peek();
    if (this.undone.peek().length === 0 || ending) return;
    if (this.withdrawn) this.ask("redo", turn);
    else batch(() => this.redo());
  }

  ask(kind: Request["kind"], by: Color): void {
    if (!this.canAsk(kind, by)) return;
    // By link, a take-back is a question to oneself.
    const isOffer =
      kind === "draw" || (kind === "takeBack" && (this.online || !this.byLink.peek()));
    batch(() => {
      this.unclaimed.value = undefined;
      if (isOffer) this.asked.value = [...this.asked.peek(), { kind, by }];
      if (isOffer && this.online) this.act({ offer: kind });
      else this.request.value = { kind, by };
    });
  }

  askWho(kind: "draw" | "resign"): void {
    this.request.value = undefined;
    this.unclaimed.value = kind;
  }

  answer(accepted: boolean): void {
    const request = this.request.peek();
    this.request.value = undefined;
    this.unclaimed.value = undefined;
    if (!request || !accepted || this.checkFlag()) return;
    if (request.kind === "takeBack") this.takeBack(request.by, true);
    else if (request.kind === "redo") this.redo();
    else if (request.kind === "draw") this.end({ how: "agreement" });
    else this.end({ how: "resignation", winner: opponent(request.by) });
  }

  /** For when the player has had a hint, a take-back or the review board. */
  unrate(): void {
    this.rated.value &&= false;
  }

  /** Does something in a game at a distance. Moves and endings report themselves. */
  act(act: Act): void {
    if (act === "accept" && this.checkFlag()) return;
    this.changeSide((side) => actOn(this.session, side, act));
  }

  /** Reads the letter in a text, which must hold one. If it is `fresh`, it has just been written. */
  receive(text: string, proof: Proof, fresh = false): News | undefined {
    let news: News | undefined;
    this.changeSide((side) => {
      const received = receiveOn(this.session, side, text, proof);
      news = received.news;
      return received.side;
    });
    if (this.clock && news?.timeLeft !== undefined) {
      const drift = Math.abs(this.clock.left(news.from) - news.timeLeft);
      if (news.fit === "advances" || (fresh && drift > TOLERATED_DRIFT_MS))
        this.clock.set(news.from, news.timeLeft);
    }
    return news;
  }

  /** What to send to the friend, as the fragment of a link. */
  letter(): string {
    const side = this.sideNow();
    return side ? writeLetter(this.session, side) : "";
  }

  /** Online: a friend who has gone for long enough loses on time. */
  claimFrom(absent: Color): void {
    if (!this.checkFlag() && this.clock?.running)
      this.end({ how: "time", winner: opponent(absent) });
  }

  setPaused(paused: boolean): void {
    if (!this.checkFlag()) this.clock?.setPaused(paused);
  }

  /** Ends the game if the running side has no time left, and returns whether it did. */
  checkFlag(): boolean {
    const side = this.clock?.flagged;
    if (side) this.end({ how: "time", winner: opponent(side) });
    return !!side;
  }

  /** Takes up what another tab has saved of the same position. */
  follow({ undone, asked = [], withdrawn, clock, updated, byLink, rated }: SavedGame): void {
    this.rated.value &&= rated;
    this.byLink.value = byLink;
    this.undone.value = undone;
    this.asked.value = asked;
    this.withdrawn = !!withdrawn;
    if (clock) this.clock?.follow(clock, updated);
  }

  returnToGame(): void {
    this.session.goTo(this.live.peek().node);
  }

  save(): SavedGame {
    return {
      id: this.id,
      created: this.created,
      updated: Date.now(),
      pgn: this.session.pgn(),
      undone: this.undone.peek(),
      asked: this.asked.peek(),
      withdrawn: this.withdrawn,
      playedFrom: this.playedFrom,
      near: this.near,
      clock: this.clock?.save(),
      computer: this.computer,
      rated: this.rated.peek(),
      byLink: this.byLink.peek(),
      ...this.terms,
    };
  }

  /** Plays a move, and leaves `undone` to be redone. Returns whether it was in time and legal. */
  private advance(move: Attempt, undone: Attempt[]): boolean {
    if (this.checkFlag()) return false;
    const mover = this.live.peek().turn;
    return batch(() => {
      this.returnToGame();
      if (this.session.play(move)) return false;
      this.undone.value = undone;
      this.withdrawn &&= undone.length > 0;
      this.settle(mover);
      return true;
    });
  }

  /** The computer's reply comes back with the move. */
  private redo(): void {
    const undone = this.undone.peek();
    const move = undone.at(-1);
    if (!move) return;
    if (!this.advance(move, undone.slice(0, -1))) this.undone.value = [];
    else if (this.live.peek().turn === this.computer?.color) this.redo();
  }

  /** Takes back a declared ending, or else a player's latest move and what has followed it. */
  private takeBack(player: Color, agreed: boolean): void {
    if (!this.canTakeBack(player) || this.checkFlag()) return;
    this.unrate();
    if (this.declared) {
      this.end(undefined);
      return;
    }
    batch(() => {
      this.returnToGame();
      this.session.setEnding(undefined);
      const taken = takeBack(this.session, player);
      // The game's first move is made before the clock starts, and earns nothing.
      const timed = this.session.view.peek().last ? taken : taken.slice(0, -1);
      for (const { color } of timed) this.clock?.withdrawIncrement(color);
      this.undone.value = [...this.undone.peek(), ...taken.map(({ piece, to }) => ({ piece, to }))];
      this.withdrawn ||= agreed;
      this.settle();
    });
  }

  private end(ending: Ending | undefined): void {
    batch(() => {
      this.returnToGame();
      this.session.setEnding(ending);
      this.settle();
    });
  }

  /** Makes the position at the cursor the one being played. */
  private settle(mover?: Color): void {
    this.request.value = undefined;
    this.unclaimed.value = undefined;
    this.asked.value = mover ? this.asked.peek().filter(({ by }) => by !== mover) : [];
    this.live.value = this.session.view.peek();
    this.clock?.handTo(this.timedSide(), mover);
    this.act(mover ? "moved" : "changed");
  }

  /** This side of a game at a distance, with its clock as it stands. */
  private sideNow(): ByLink | undefined {
    const side = this.byLink.peek();
    if (!side) return undefined;
    const timeLeft = this.clock && Math.min(Math.round(this.clock.left(side.seat)), 2 ** 32 - 1);
    return { ...side, mine: { ...side.mine, timeLeft } };
  }

  /** Takes up this side's new state, and whatever the change has done to the record. */
  private changeSide(change: (side: ByLink) => ByLink): void {
    const [before, edits] = [this.sideNow(), this.session.edits.peek()];
    if (!before) return;
    batch(() => {
      const after = { ...before, ...change(before) };
      if (!isSameSide(before, after)) this.byLink.value = after;
      if (this.session.edits.peek() !== edits) {
        this.session.passIfForced();
        const [was, now] = [this.live.peek(), this.session.view.peek()];
        const lostMove = now.turn === after.seat || was.ply - now.ply > 1;
        const wentBack = after.mine.takeBacks > before.mine.takeBacks;
        if (wentBack) this.asked.value = [];
        if (wentBack && lostMove && now.last) this.clock?.withdrawIncrement(after.seat);
        // A resignation that is being confirmed outlasts the friend's move.
        if (now.ending || !this.online) this.request.value = undefined;
        this.undone.value = [];
        this.live.value = now;
      }
      if (this.clock && this.clock.running !== this.timedSide())
        this.clock.handTo(this.timedSide());
    });
  }

  private timedSide(): Color | undefined {
    const { last, ending, turn } = this.live.peek();
    return last && !ending && this.joined ? turn : undefined;
  }

  private lock(): Notice | boolean {
    if (this.replaying.value) return true;
    if (this.lookingBack.value) {
      return { tone: "refusal", say: (locale) => translator(playText, locale)("past.locked") };
    }
    const { turn, ending } = this.live.value;
    const watching = !!this.byLink.value?.watching;
    return !!ending || watching || !!this.clock?.paused || this.human === opponent(turn);
  }
}

function pgnDate(date: Date): string {
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${date.getFullYear()}.${pad(date.getMonth() + 1)}.${pad(date.getDate())}`;
}
