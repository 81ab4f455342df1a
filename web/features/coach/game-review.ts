import { computed, signal } from "@preact/signals";
import type {
  EngineClient,
  Evaluation,
  Judgement,
  TileMove,
  Verdict,
} from "../../core/engine/index.ts";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData, mainLine } from "../../core/game/lines.ts";
import { opponent } from "../../core/game/lookup.ts";
import { viewAt } from "../../core/game/notations.ts";
import { ROOT, type Session } from "../../core/game/session.ts";
import type { Color } from "../../core/game/types.ts";
import {
  type CoachReport,
  isOutdated,
  readReport,
  reportOf,
  type Scope,
  type Span,
} from "./report.ts";

/** The verdicts that are marked, from the mildest. */
export const FAULTS = ["inaccuracy", "mistake", "blunder", "missedWin"] as const;
export type Fault = (typeof FAULTS)[number];

export type Remark = Fault | "onlyMove";

/** What follows such a move in a record. */
export const SIGNS: Record<Remark, string> = {
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  missedWin: "?",
  onlyMove: "!",
};

export function faultOf(verdict: Verdict): Fault | undefined {
  return FAULTS.find((fault) => fault === verdict);
}

/** A judged move of the main line. */
export interface Note extends Judgement {
  node: number;
  parent: number;
  /** Counted from 1. */
  ply: number;
  color: Color;
  fault: Fault | undefined;
  remark: Remark | undefined;
}

/** Whether another move was better, by enough for a mark or not. */
export function hasBetter({ fault, loss }: Note): boolean {
  return !!fault || !!loss;
}

/** Where a review's findings are kept between visits. */
export interface ReportKeeper {
  /** What `keep` was last given, perhaps by another version. */
  stored: unknown;
  keep(report: CoachReport): void;
  /** The moves that were played in the game, where that is not all. It may read signals. */
  played?(): Span;
}

function sameMove(a: TileMove | null | undefined, b: TileMove | null | undefined): boolean {
  return a?.piece === b?.piece && a?.to?.q === b?.to?.q && a?.to?.r === b?.to?.r;
}

/** The engine's verdict on each move of a session's main line. */
export class GameReview {
  readonly state = signal<"idle" | "running" | "failed">("idle");
  /** The main line. It is read again after each edit. */
  private readonly line = computed(() => {
    void this.session.edits.value;
    const nodes = mainLine(this.session);
    return { nodes, game: gameData(this.session, nodes.at(-1) ?? ROOT) };
  });
  readonly report = signal(reportOf([]));

  readonly total = computed(() => this.line.value.nodes.length);
  /** From the first move, as far as the main line has been judged and has not changed since. */
  readonly notes = computed(() => {
    const { nodes, game } = this.line.value;
    const first = this.session.startingColor();
    const notes: Note[] = [];
    for (const [index, { move, judgement }] of this.report.value.moves.entries()) {
      const node = nodes[index];
      if (node === undefined || !sameMove(move, game.moves[index])) break;
      notes.push({
        ...judgement,
        node,
        parent: nodes[index - 1] ?? ROOT,
        ply: index + 1,
        color: index % 2 === 0 ? first : opponent(first),
        fault: faultOf(judgement.verdict),
        remark: judgement.isOnlyMove ? "onlyMove" : faultOf(judgement.verdict),
      });
    }
    return notes;
  });
  readonly complete = computed(() => this.notes.value.length === this.total.value);
  readonly outdated = computed(() => isOutdated(this.report.value));
  /** The plies that count for or against a player. */
  private readonly span = computed((): Span => {
    const total = this.line.value.nodes.length;
    const { after = 0, until = total } = this.keeper?.played?.() ?? {};
    return { after, until: Math.min(until, total) };
  });
  /** What there is to sum up, once all of it has been judged. */
  private readonly scope = computed((): Scope | undefined => {
    const span = this.span.value;
    if (span.until === 0 || this.notes.value.length < span.until) return undefined;
    // No story can be told from an earlier coach's chances.
    if (this.outdated.value) return span;
    const { nodes } = this.line.value;
    const { summary } = this.report.value;
    // Moves that are tried after the game do not change how it ended.
    if (span.until < nodes.length && summary?.until === span.until) {
      return { ...span, result: summary.result };
    }
    const { ending } = viewAt(this.session, nodes[span.until - 1] ?? ROOT);
    return { ...span, result: ending && (ending.winner ?? "draw") };
  });
  /** The engine's summary, for as long as it is of the game as it stands. */
  readonly summary = computed(() => {
    const [{ summary }, scope] = [this.report.value, this.scope.value];
    const fields = ["after", "until", "result"] as const;
    return scope && fields.every((field) => summary?.[field] === scope[field])
      ? summary
      : undefined;
  });
  /** What the engine has yet to sum up. */
  readonly unsummed = computed(() => (this.summary.value ? undefined : this.scope.value));
  private cancel = (): void => {};

  constructor(
    readonly session: Session,
    private readonly keeper?: ReportKeeper,
  ) {
    this.report.value = readReport(keeper?.stored);
  }

  /** Judges the moves that have not been judged, or else all of them `anew`. */
  start(anew = false): void {
    this.cancel();
    this.state.value = "running";
    this.cancel = withEngine(
      async (signal) => {
        await this.run(engine, signal, anew);
        this.state.value = "idle";
      },
      () => {
        this.state.value = "failed";
      },
    );
  }

  /** Keeps what has been found. */
  stop(): void {
    this.cancel();
    this.state.value = "idle";
  }

  noteAt(node: number): Note | undefined {
    return this.notes.value.find((note) => note.node === node);
  }

  evaluationAt(node: number): Evaluation | undefined {
    const before = this.notes.value.find((note) => note.parent === node);
    return before?.best.evaluation ?? this.noteAt(node)?.played.evaluation;
  }

  /** The marked moves of one player, or of both. */
  faults(color?: Color): Note[] {
    const { after, until } = this.span.value;
    const played = this.notes.value.slice(after, until);
    return played.filter((note) => note.fault && (!color || note.color === color));
  }

  /** The key moments of a player, or for a reader who is neither, in the order of the game. */
  moments(color?: Color): Note[] {
    const summary = this.summary.value;
    const plies = summary?.[color ?? summary.subject].moments ?? [];
    const notes = plies.flatMap((ply) => this.notes.value[ply - 1] ?? []);
    // An earlier coach did not weigh the moves that it left unmarked.
    return this.outdated.value ? notes.filter((note) => note.fault) : notes;
  }

  /** In percent, unless no move has tested the player or some are still to be judged. */
  accuracy(color: Color): number | undefined {
    return this.summary.value?.[color].accuracy;
  }

  /** The work of `start`, for a caller with an engine of its own. */
  async run(client: EngineClient, signal: AbortSignal, anew = false): Promise<void> {
    // Two coaches' verdicts are never mixed. The old ones stay until there is a new one.
    let restarts = anew || (this.outdated.peek() && !this.complete.peek());
    while (this.total.peek() > (restarts ? 0 : this.notes.peek().length)) {
      const { game } = this.line.peek();
      const index = restarts ? 0 : this.notes.peek().length;
      const { moves, summary } = this.report.peek();
      const before = { ...game, moves: game.moves.slice(0, index) };
      const move = game.moves[index] ?? null;
      const judgement = await client.judge(before, move, { signal });
      signal.throwIfAborted();
      const report = reportOf([...moves.slice(0, index), { move, judgement }]);
      this.keep(summary && summary.until <= index ? { ...report, summary } : report);
      restarts = false;
    }
    await this.sumUp(signal, client);
  }

  /** Has the engine sum the game up, if that is still to do. */
  async sumUp(signal?: AbortSignal, client: EngineClient = engine): Promise<void> {
    const scope = this.unsummed.peek();
    if (!scope) return;
    const report = this.report.peek();
    const judgements = report.moves.slice(0, scope.until).map(({ judgement }) => judgement);
    const judged = {
      game: this.line.peek().game,
      judgements,
      skipped: scope.after,
      result: scope.result,
    };
    const summary = await client.sumUp(judged, { signal });
    signal?.throwIfAborted();
    this.keep({ ...report, summary: { ...summary, ...scope } });
  }

  private keep(report: CoachReport): void {
    this.report.value = report;
    this.keeper?.keep(report);
  }
}
