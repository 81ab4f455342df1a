import { batch, computed, effect, signal } from "@preact/signals";
import { COLORS, opponent } from "../../../core/game/lookup.ts";
import type { Notice } from "../../../core/game/notice.ts";
import { openRecord } from "../../../core/game/open.ts";
import { Picker } from "../../../core/game/picker.ts";
import type { Session } from "../../../core/game/session.ts";
import { takeBack } from "../../../core/game/take-back.ts";
import type { Attempt, Color, Ending, View } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { translator } from "../../../core/i18n/text.ts";
import type { Computer, SavedGame, TimeControl } from "../storage/saved-game.ts";
import { settings } from "../storage/settings.ts";
import { newId } from "../storage/store.ts";
import { Clock } from "./clock.ts";

export interface MatchOptions {
  names?: Partial<Record<Color, string>>;
  timeControl?: TimeControl;
  computer?: Computer;
}

/** Something that one player has asked for, and that waits for an answer. */
export interface Request {
  kind: "draw" | "takeBack" | "resign";
  by: Color;
}

/** A live game. Its record is one line, which ends at the position being played. */
export class Match {
  readonly picker: Picker;
  readonly request = signal<Request | undefined>(undefined);
  readonly undone = signal<Attempt[]>([]);
  /** The position being played, even while the players look back. */
  readonly live = signal({} as View);
  readonly lookingBack = computed(() => this.session.view.value.next !== undefined);
  id: string;
  readonly clock: Clock | undefined;
  readonly computer: Computer | undefined;
  private readonly created: number;
  private readonly stopFlagWatch: () => void;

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
    this.undone.value = saved.undone;
    this.clock = saved.clock && new Clock(saved.clock, this.timedSide(), saved.updated);
    this.picker = new Picker(session, {
      locked: () => this.lock(),
      confirm: () => settings.value.confirmMoves,
      play: (move) => this.play(move),
    });
    this.stopFlagWatch = effect(() => this.watchFlag());
  }

  /** Plays on from the end of the session's line, which must have no variations. */
  static start(session: Session, { names, timeControl, computer }: MatchOptions = {}): Match {
    const now = Date.now();
    for (const color of COLORS) {
      if (names?.[color]) session.setPlayerName(color, names[color]);
    }
    session.setTag("Date", pgnDate(new Date(now)));
    const time = timeControl?.initial ?? 0;
    const clock = timeControl && { ...timeControl, white: time, black: time, paused: false };
    const saved = { id: newId(), created: now, updated: now, undone: [], clock, computer };
    return new Match(session, saved);
  }

  /** The saved game, unless its record does not replay. */
  static resume(saved: SavedGame): Match | undefined {
    const session = openRecord(saved.pgn);
    return session && new Match(session, saved);
  }

  /** Whether there is anything worth keeping. */
  get begun(): boolean {
    const { tiles, ending } = this.live.value;
    return tiles.length > 0 || !!ending || this.undone.value.length > 0;
  }

  /** The person's colour, in a game against the computer. */
  get human(): Color | undefined {
    return this.computer && opponent(this.computer.color);
  }

  get canUndo(): boolean {
    const { last, ending, ply } = this.live.value;
    const onlyComputerMoved = ply === 1 && last?.color === this.computer?.color;
    return ending?.how !== "time" && (!!ending || (!!last && !onlyComputerMoved));
  }

  /** Plays a legal move for whoever is to move, wherever the players are looking. */
  play(move: Attempt): void {
    if (this.flagHasFallen()) return;
    const mover = this.live.peek().turn;
    this.change(() => {
      if (!this.session.play(move)) this.undone.value = [];
    }, mover);
  }

  /** Takes back a resignation or an agreed draw, or else the latest move and any pass after it. */
  undo(): void {
    this.takeBack("anyone");
  }

  /** Plays the latest undone move again, and the computer's reply with it. */
  redo(): void {
    const move = this.undone.peek().at(-1);
    if (!move || this.live.peek().ending || this.flagHasFallen()) return;
    batch(() => {
      this.change(() => {
        const refused = this.session.play(move);
        this.undone.value = refused ? [] : this.undone.peek().slice(0, -1);
      });
      if (this.live.peek().turn === this.computer?.color) this.redo();
    });
  }

  /** Like `undo`, but goes on until the latest move of one player is taken back. */
  takeBack(player: Color | "anyone"): void {
    if (!this.canUndo || this.flagHasFallen()) return;
    const { ending } = this.live.peek();
    this.change(() => {
      this.session.setEnding(undefined);
      if (ending && !this.session.view.peek().ending) return;
      const taken = takeBack(this.session, player).map(({ piece, to }) => ({ piece, to }));
      this.undone.value = [...this.undone.peek(), ...taken];
    });
  }

  ask(kind: Request["kind"], by: Color): void {
    this.request.value = { kind, by };
  }

  answer(accepted: boolean): void {
    const request = this.request.peek();
    this.request.value = undefined;
    if (!request || !accepted || this.flagHasFallen()) return;
    if (request.kind === "takeBack") this.takeBack(request.by);
    else if (request.kind === "draw") this.end({ how: "agreement" });
    else this.end({ how: "resignation", winner: opponent(request.by) });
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
      clock: this.clock?.save(),
      computer: this.computer,
    };
  }

  /** Stops the clock's timer. The session is the caller's to dispose of. */
  stop(): void {
    this.stopFlagWatch();
  }

  private end(ending: Ending): void {
    this.change(() => this.session.setEnding(ending));
  }

  private change(edit: () => void, mover?: Color): void {
    batch(() => {
      this.returnToGame();
      edit();
      this.request.value = undefined;
      this.live.value = this.session.view.peek();
      this.clock?.handTo(this.timedSide(), mover);
    });
  }

  private timedSide(): Color | undefined {
    const { last, ending, turn } = this.live.peek();
    return last && !ending ? turn : undefined;
  }

  private lock(): Notice | boolean {
    if (this.lookingBack.value) {
      return { tone: "refusal", say: (locale) => translator(playText, locale)("past.locked") };
    }
    const { turn, ending } = this.live.value;
    return !!ending || !!this.clock?.paused || this.computer?.color === turn;
  }

  /** Ends the game if the running side has no time left, which a late timer may not have seen. */
  private flagHasFallen(): boolean {
    const side = this.clock?.running;
    if (!side || this.clock?.left(side)) return false;
    this.end({ how: "time", winner: opponent(side) });
    return true;
  }

  private watchFlag(): (() => void) | undefined {
    const side = this.clock?.running;
    if (!side) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    // Timers stand still while a device sleeps, so look at least once a second.
    const wait = (): void => {
      timer = setTimeout(
        () => this.flagHasFallen() || wait(),
        Math.min(this.clock?.left(side) ?? 0, 1000),
      );
    };
    wait();
    return () => clearTimeout(timer);
  }
}

function pgnDate(date: Date): string {
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${date.getFullYear()}.${pad(date.getMonth() + 1)}.${pad(date.getDate())}`;
}
