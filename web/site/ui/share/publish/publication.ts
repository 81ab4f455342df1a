/** What an author has chosen to publish, and the board or the pictures that it makes. */
import { batch, computed, signal, untracked } from "@preact/signals";
import { type Look, writeFrames, writeSvg, writeTilesSvg } from "../../../../core/files/writing.ts";
import { lineTo, linkAt } from "../../../../core/game/lines.ts";
import { stackAt } from "../../../../core/game/lookup.ts";
import { writeGameType } from "../../../../core/game/names.ts";
import { readArrangement } from "../../../../core/game/open.ts";
import { positionOf } from "../../../../core/game/position.ts";
import { presets, ROOT, type Session } from "../../../../core/game/session.ts";
import type { Attempt, Cell, Mark, Tile, View } from "../../../../core/game/types.ts";
import { shareText } from "../../../../core/i18n/compiled/share.ts";
import { translator } from "../../../../core/i18n/text.ts";
import { nodesByPly } from "../../../../core/public/terms.ts";
import type { Board } from "../../../../embed/markup.ts";
import { settings } from "../../../state/storage/settings.ts";
import { locale } from "../../../state/surroundings.ts";
import { currentLook } from "../pictures.ts";
import { fileNameOf, sessionOf } from "../record.ts";

/** A record at a move, or tiles that make no position. `grid` is the ID of a notation. */
export type Subject = ({ link: string } | { tiles: string; marks: Mark[] }) & { grid?: string };

export const FORMS = ["element", "iframe", "markdown", "wordpress", "picture"] as const;
export type Form = (typeof FORMS)[number];
const MODES = ["replay", "diagram", "try", "puzzle", "play", "siege"] as const;
export type Goal = "next" | "arrow" | "1" | "2" | "3" | "4" | "surround" | "escape";

/** In pixels. */
const WIDTHS = { fit: undefined, small: 360, medium: 640, large: 900 };

export interface Choices {
  form: Form;
  mode: (typeof MODES)[number];
  /** In plies. A replay and an animation run from `start` to `end`; the rest show `at`, which
   * is also the position to draw on. */
  start: number;
  end: number;
  at: number;
  goal: Goal;
  caption: string;
  size: keyof typeof WIDTHS;
  theme: "auto" | "light" | "dark";
  tiles: NonNullable<Look["tiles"]>;
  hands: boolean;
  names: boolean;
}

const cellText = ({ q, r }: Cell): string => `${q},${r}`;

export class Publication {
  /** A copy of the record. Only its drawings change. */
  readonly session?: Session;
  readonly choices = signal({} as Choices);
  readonly #tileMarks = signal<Mark[]>([]);
  /** The nodes by ply of the game, and of the line that the author was on, which may be the same. */
  readonly #game: number[] = [];
  readonly #line: number[] = this.#game;
  /** The author's place on that line. */
  readonly #ply: number = 0;

  constructor(private readonly subject: Subject) {
    if ("link" in subject) {
      this.session = sessionOf(subject.link);
      const { ply, onMainLine, lineEnd } = this.session.view.peek();
      this.#game = nodesByPly(this.session);
      this.#line = onMainLine ? this.#game : [ROOT, ...lineTo(this.session, lineEnd)];
      this.#ply = ply;
    } else this.#tileMarks.value = subject.marks;
    const mode = this.#game.length > 1 ? "replay" : "diagram";
    const look = { caption: "", size: "fit", theme: "auto", tiles: settings.peek().tileSet };
    const first = { form: "element", mode, goal: "next", ...look, hands: false, names: true };
    this.choices.value = first as Choices;
    this.choose(this.#wholeOf(this.line));
  }

  /** The nodes by ply. A replay holds the game as it was played, with the variations inside it. */
  get line(): number[] {
    return this.isReplay ? this.#game : this.#line;
  }

  /** A replay of the game opens where the author's variation leaves it. */
  #wholeOf(line: number[]): Partial<Choices> {
    const end = Math.max(0, line.length - 1);
    if (line === this.#line) return { start: 0, end, at: this.#ply };
    const fork = this.#line.findIndex((node, ply) => node !== line[ply]) - 1;
    return { start: fork, end, at: fork };
  }

  get modes(): readonly Choices["mode"][] {
    if (!this.session) return ["diagram"];
    return this.line.length > 1 ? MODES : MODES.slice(1);
  }

  get fileName(): string {
    return this.session ? fileNameOf(this.session) : "hive";
  }

  get isReplay(): boolean {
    const { form, mode } = this.choices.value;
    return form !== "picture" && mode === "replay";
  }

  /** The cursor follows `at`. */
  choose(changes: Partial<Choices>): void {
    batch(() => {
      const before = this.line;
      this.choices.value = { ...this.choices.peek(), ...changes };
      const next = {
        ...this.choices.peek(),
        ...(this.line !== before && this.#wholeOf(this.line)),
      };
      if (next.start > next.end) next.start = next.end = changes.start ?? next.end;
      if (this.isReplay) next.at = Math.min(changes.at ?? changes.start ?? next.at, next.end);
      this.choices.value = next;
      this.session?.goTo(this.line[next.at]);
    });
  }

  /** An empty table has nothing to draw on, so drawing moves on to the end. */
  findTiles(): void {
    if (this.tiles.peek().length === 0) this.choose({ at: this.choices.peek().end });
  }

  readonly tiles = computed((): Tile[] => {
    if (this.session) return this.session.view.value.tiles;
    const read = readArrangement(this.#tilesText, presets().ultimate);
    return read.ok ? read.value.tiles : [];
  });

  get marks(): Mark[] {
    return this.session?.view.value.marks ?? this.#tileMarks.value;
  }

  setMarks(marks: Mark[]): void {
    if (this.session) this.session.setMarks(this.session.view.peek().node, marks);
    else this.#tileMarks.value = marks;
  }

  /** Those that can be put into words here. The first serves if the one chosen cannot. */
  get goals(): Goal[] {
    const named = (["next", "arrow"] as const).filter((goal) => this.#answer(goal));
    return [...named, "1", "2", "3", "4", "surround", "escape"];
  }

  get goal(): Goal {
    const { goal } = this.choices.value;
    return this.goals.includes(goal) ? goal : (this.goals[0] ?? "1");
  }

  readonly board = computed((): Board => {
    const { mode, size, theme, tiles, caption } = this.choices.value;
    const view = this.session?.view.value;
    return {
      mode,
      ...(this.session && this.isReplay ? this.#replay(this.session) : this.#position(view)),
      grid: this.subject.grid,
      width: WIDTHS[size]?.toString(),
      theme: theme === "auto" ? undefined : theme,
      tiles: tiles === "carbon" ? tiles : undefined,
      label: caption.trim(),
    };
  });

  /** The position shown. The files module must have loaded. */
  picture(): string {
    const { session, marks } = this;
    if (!session) return writeTilesSvg(this.#tilesText, { ...this.#look, marks });
    return writeSvg(session, this.#look);
  }

  /** Each position from the start to the end. */
  frames(defaultWidth: number): string[] {
    const { start, end } = this.choices.value;
    const look = { ...this.#look, width: this.#look.width ?? defaultWidth };
    const link = this.session && linkAt(this.session, this.line[end] ?? ROOT);
    return link ? writeFrames(link, start, end, look) : [];
  }

  get #tilesText(): string {
    return "tiles" in this.subject ? this.subject.tiles : "";
  }

  get #look(): Look {
    const { tiles, hands, names, caption, size } = this.choices.value;
    const variation = translator(shareText, locale.value)("share.variation");
    const [players, width] = [names ? { variation } : undefined, WIDTHS[size]];
    return { ...currentLook(this.subject.grid), tiles, hands, players, caption, width };
  }

  #replay(session: Session): Board {
    const { start, end } = this.choices.value;
    // The copy's own signals change as it is cut.
    const moves = untracked(() => this.#recordUpTo(session, end));
    const { notation } = settings.peek();
    return {
      ply: start ? `${start}` : "",
      notation: notation === "standard" ? "" : notation,
      moves,
    };
  }

  #recordUpTo(session: Session, end: number): string {
    const cut = sessionOf(session.link());
    cut.goTo(nodesByPly(cut)[end]);
    // The result belongs to the whole game.
    if (end < this.line.length - 1) cut.setEnding(undefined);
    for (let { next } = cut.view.peek(); next !== undefined; { next } = cut.view.peek()) {
      cut.remove(next);
    }
    const moves = cut.pgn().trim();
    cut.dispose();
    return moves;
  }

  #position(view: View | undefined): Board {
    const isPuzzle = this.choices.value.mode === "puzzle";
    // The arrow that sets a goal must not give it away.
    const secret = isPuzzle && this.goal === "arrow" ? this.marks.find(({ to }) => to) : undefined;
    const written = (arrows: boolean): string =>
      this.marks
        .filter((mark) => mark !== secret && !!mark.to === arrows)
        .map(({ from, to, color }) => `${cellText(from)}${to ? `>${cellText(to)}` : ""}:${color}`)
        .join(" ");
    const { expansions, opening, repetition } = view?.rules ?? presets().classic;
    const options = [opening === "tournament" && opening, repetition === "automatic" && repetition];
    return {
      position: this.session ? positionOf(this.session) : this.#tilesText,
      rules: view && [writeGameType(expansions), ...options].filter(Boolean).join(" "),
      goal: isPuzzle ? this.#goalText() : undefined,
      marks: written(false),
      arrows: written(true),
    };
  }

  #goalText(): string {
    const { goal } = this;
    const answer = goal === "next" || goal === "arrow" ? this.#answer(goal) : undefined;
    if (answer) return `move ${answer.piece} ${cellText(answer.to)}`;
    return Number(goal) ? `win ${goal}` : goal;
  }

  #answer(goal: "next" | "arrow"): Attempt | undefined {
    const view = this.session?.view.value;
    if (goal === "arrow") {
      const arrow = this.marks.find(({ to }) => to);
      const [tile] = arrow ? stackAt(this.tiles.value, arrow.from) : [];
      return tile && arrow?.to && { piece: tile.piece, to: arrow.to };
    }
    const { piece, to } =
      (view?.next !== undefined && this.session?.entry(view.next, "standard")?.spelt) || {};
    return piece && to ? { piece, to } : undefined;
  }
}
