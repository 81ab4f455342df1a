/** What an author has chosen to publish, and the board or the pictures that it makes. */
import { computed, signal, untracked } from "@preact/signals";
import { type Look, writeFrames, writeTilesSvg } from "../../../../core/files/writing.ts";
import { stackAt } from "../../../../core/game/lookup.ts";
import { writeGameType } from "../../../../core/game/names.ts";
import { readArrangement } from "../../../../core/game/open.ts";
import { positionOf } from "../../../../core/game/position.ts";
import { presets, type Session } from "../../../../core/game/session.ts";
import type { Attempt, Cell, Mark, Tile, View } from "../../../../core/game/types.ts";
import { nodesByPly } from "../../../../core/public/terms.ts";
import type { Board } from "../../../../embed/markup.ts";
import { settings } from "../../../state/storage/settings.ts";
import { lookWith } from "../pictures.ts";
import { copyFor, fileNameOf } from "../scope.ts";

/** A record at a move, or tiles that make no position. `grid` is the ID of a notation. */
export type Material = ({ link: string } | { tiles: string; marks: Mark[] }) & { grid?: string };

export const FORMS = ["element", "iframe", "markdown", "wordpress", "picture"] as const;
export type Form = (typeof FORMS)[number];
const MODES = ["replay", "diagram", "try", "puzzle", "play", "siege"] as const;
export type Goal = "next" | "arrow" | "1" | "2" | "3" | "4" | "surround" | "escape";

/** In pixels. */
const WIDTHS = { fit: undefined, small: 360, medium: 640, large: 900 };

export interface Choices {
  form: Form;
  mode: (typeof MODES)[number];
  /** In plies. A replay and an animation run from `start` to `end`; the rest show `at`. */
  start: number;
  end: number;
  at: number;
  goal: Goal;
  caption: string;
  size: keyof typeof WIDTHS;
  theme: "auto" | "light" | "dark";
  tiles: NonNullable<Look["tiles"]>;
  hands: boolean;
}

const cellText = ({ q, r }: Cell): string => `${q},${r}`;

export class Composition {
  /** A copy of the record, whose main line is the one that the author was on. */
  readonly session?: Session;
  /** Its nodes by ply. */
  readonly line: number[] = [];
  readonly choices = signal({} as Choices);
  readonly #looseMarks = signal<Mark[]>([]);

  constructor(private readonly material: Material) {
    if ("link" in material) {
      this.session = copyFor(material.link, "move");
      const { node, onMainLine } = this.session.view.peek();
      if (!onMainLine) this.session.setEnding(undefined);
      this.session.promote(node);
      this.line = nodesByPly(this.session);
    } else this.#looseMarks.value = material.marks;
    const [at, end] = [this.session?.view.peek().ply ?? 0, Math.max(0, this.line.length - 1)];
    this.choices.value = {
      ...{ form: "element", mode: end > 0 ? "replay" : "diagram", start: 0, end, at, goal: "next" },
      ...{ caption: "", size: "fit", theme: "auto", tiles: settings.peek().tileSet, hands: false },
    } as Choices;
    this.choose({});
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

  /** The cursor follows to the position that is shown first, and drawn on. */
  choose(changes: Partial<Choices>): void {
    const next = { ...this.choices.peek(), ...changes };
    if (next.start > next.end) next.start = next.end = changes.start ?? next.end;
    this.choices.value = next;
    this.session?.goTo(this.line[this.isReplay ? next.start : next.at]);
  }

  readonly tiles = computed((): Tile[] => {
    if (this.session) return this.session.view.value.tiles;
    const read = readArrangement(this.#looseText, presets().ultimate);
    return read.ok ? read.value.tiles : [];
  });

  get marks(): Mark[] {
    return this.session?.view.value.marks ?? this.#looseMarks.value;
  }

  setMarks(marks: Mark[]): void {
    if (this.session) this.session.setMarks(this.session.view.peek().node, marks);
    else this.#looseMarks.value = marks;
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
      grid: this.material.grid,
      width: WIDTHS[size]?.toString(),
      theme: theme === "auto" ? undefined : theme,
      tiles: tiles === "carbon" ? tiles : undefined,
      label: caption.trim(),
    };
  });

  /** The position shown. The files module must have loaded. */
  picture(): string {
    const { at } = this.choices.value;
    const { session, marks } = this;
    if (!session) return writeTilesSvg(this.#looseText, { ...this.#look, marks });
    return writeFrames(session, at, at, this.#look).join("");
  }

  /** Each position from the start to the end. */
  frames(defaultWidth: number): string[] {
    const { start, end } = this.choices.value;
    const look = { ...this.#look, width: this.#look.width ?? defaultWidth };
    return this.session ? writeFrames(this.session, start, end, look) : [];
  }

  get #looseText(): string {
    return "tiles" in this.material ? this.material.tiles : "";
  }

  get #look(): Look {
    const { tiles, hands, caption, size } = this.choices.value;
    return { ...lookWith(this.material.grid), tiles, hands, caption, width: WIDTHS[size] };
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
    const cut = copyFor(session.link(), "start");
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
      position: this.session ? positionOf(this.session) : this.#looseText,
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
