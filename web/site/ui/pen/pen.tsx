import "./pen.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Gesture, Scene } from "../../../board/index.ts";
import { GLYPHS } from "../../../board/marks.ts";
import { named } from "../../../core/game/named.ts";
import type { Cell, Mark, MarkColor, Tile } from "../../../core/game/types.ts";
import { phrase } from "../../../core/i18n/text.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";
import { colorOfKeys, toggleMark } from "./marks.ts";

const PENS = {
  green: GLYPHS.ring,
  red: GLYPHS.cross,
  blue: GLYPHS.square,
  yellow: GLYPHS.triangle,
};

/** What is drawn on. */
export interface Paper {
  /** A change gives up an arrow that has been begun. */
  page?: number;
  tiles: Tile[];
  marks: Mark[];
  setMarks: (marks: Mark[]) => void;
}

export interface Pen {
  onGesture: (gesture: Gesture) => void;
  /** Adds the arrow that has been begun. */
  decorate: (scene: Scene) => Scene;
  messages: () => JSX.Element;
}

/** Arrows and marks: by the right button at any time, and by any pointer or key while `drawing`. */
export function usePen(paper: Paper, drawing: Signal<boolean>): Pen {
  const color = useSignal<MarkColor>("green");
  /** Where the keyboard began an arrow, and where its cursor is. */
  const sketch = useSignal<{ from: Cell; to: Cell } | undefined>(undefined);
  const held = useRef<MarkColor | undefined>(undefined);

  useLayoutEffect(() => {
    const note = (event: PointerEvent): void => {
      held.current = colorOfKeys(event);
    };
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
  }, []);
  useLayoutEffect(() => {
    sketch.value = undefined;
  }, [drawing.value, paper.page]);

  const draw = (from: Cell, to: Cell, pen: MarkColor): void => {
    sketch.value = undefined;
    paper.setMarks(toggleMark(paper.marks, from, to, pen));
  };

  const onGesture = (gesture: Gesture): void => {
    const begun = sketch.peek();
    if (gesture.type === "draw") draw(gesture.from, gesture.to, held.current ?? color.peek());
    else if (!drawing.peek()) return;
    else if (gesture.type === "tap") {
      if (begun) draw(begun.from, gesture.cell, color.peek());
      else sketch.value = { from: gesture.cell, to: gesture.cell };
    } else if (gesture.type === "cursor" && begun) sketch.value = { ...begun, to: gesture.cell };
    else if (gesture.type === "cancel") {
      if (begun) sketch.value = undefined;
      else drawing.value = false;
    }
  };

  const decorate = useCallback((scene: Scene): Scene => {
    if (!sketch.value) return scene;
    const { from, to } = sketch.value;
    const arrow = from === to ? [] : [{ from, to, color: color.value }];
    return {
      ...scene,
      marks: [...(scene.marks ?? []), { kind: "mover", cell: from }],
      arrows: [...(scene.arrows ?? []), ...arrow],
    };
  }, []);

  return {
    onGesture,
    decorate,
    messages: () => (
      <>
        {drawing.value && (
          <Palette paper={paper} color={color} drawing={drawing} begun={!!sketch.value} />
        )}
        <MarksAloud paper={paper} />
      </>
    ),
  };
}

interface PaletteProps {
  paper: Paper;
  color: Signal<MarkColor>;
  drawing: Signal<boolean>;
  begun: boolean;
}

function Palette({ paper, color, drawing, begun }: PaletteProps): JSX.Element {
  const t = useText(reviewText);
  const name = useId();
  return (
    <div class="prompt palette">
      <p class="small-print" aria-live="polite">
        {t(begun ? "pen.finish" : "pen.help")}
      </p>
      <div class="segments" role="radiogroup" aria-label={t("pen.color")}>
        {(Object.keys(PENS) as MarkColor[]).map((pen) => (
          <label key={pen} data-pen={pen}>
            <input
              type="radio"
              name={name}
              aria-label={t(`pen.${pen}`)}
              checked={pen === color.value}
              onChange={() => {
                color.value = pen;
              }}
            />
            <svg class="icon" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
              <path d={PENS[pen]} />
            </svg>
          </label>
        ))}
      </div>
      <IconButton
        icon="trash"
        label={t("pen.clear")}
        disabled={paper.marks.length === 0}
        onClick={() => paper.setMarks([])}
      />
      <IconButton
        icon="check"
        label={t("pen.done")}
        onClick={() => {
          drawing.value = false;
        }}
      />
    </div>
  );
}

/** What is drawn on this position, for a screen reader. */
function MarksAloud({ paper }: { paper: Paper }): JSX.Element {
  const t = useText(reviewText);
  const say = ({ from, to, color }: Mark): string => {
    const values = { color: phrase(reviewText, `pen.${color}`), where: named.where(paper, from) };
    return to
      ? t("pen.arrow", { ...values, whereTo: named.where(paper, to) })
      : t("pen.mark", values);
  };
  return (
    <p class="unseen" aria-live="polite">
      {paper.marks.map(say).join(" ")}
    </p>
  );
}
