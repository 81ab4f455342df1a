import type { ComponentChild, ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CLOSE, OPEN, type Session } from "../core/game/session.ts";
import type { Entry, Step } from "../core/game/types.ts";
import { useWords } from "./surroundings.ts";

/** The list is rendered in runs of about this many moves, and only runs that change are redone. */
const RUN = 48;

interface MoveListProps {
  session: Session;
  notation: string;
  /** Hears which move the pointer or the focus is on. */
  onPoint?: (entry: Entry | undefined) => void;
  /** What to show after a move, such as a mark for a mistake. A new function redraws the list. */
  badge?: (entry: Entry) => ComponentChild;
  /** Shows a comment as more than plain text. */
  Comment?: ComponentType<{ text: string }>;
}

/** The moves of a record, White's beside Black's, with its comments and variations. */
export function MoveList(props: MoveListProps): JSX.Element {
  const { session } = props;
  const { t } = useWords();
  const list = useRef<HTMLElement>(null);
  const { node } = session.view.value;
  const runs = useMemo(() => splitIntoRuns(session), [session, session.edits.value]);

  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const current = box.querySelector<HTMLElement>("[aria-current]");
    if (box.matches(":focus-within")) current?.focus({ preventScroll: true });
    // It fires at once, and again when a folded list is opened.
    const observer = new ResizeObserver(() => centre(box, current));
    observer.observe(box);
    return () => observer.disconnect();
  }, [node, props.notation]);

  return (
    <section class="move-list scrolls" ref={list} aria-label={t("history.name")}>
      {runs.length === 0 && <p>{t("history.empty")}</p>}
      {runs.map((steps, index) => (
        <Run
          key={steps[0]}
          {...props}
          steps={steps}
          current={steps.includes(node) ? node : undefined}
          // One move takes the Tab key, and the arrows go on from it.
          tabStop={node === 0 && index === 0 ? steps[0] : undefined}
        />
      ))}
    </section>
  );
}

/** A run ends only on the main line, before one of White's moves. */
function splitIntoRuns(session: Session): Step[][] {
  const order = session.order();
  const runs: Step[][] = [];
  let [start, depth] = [0, 0];
  let whiteMoves = session.startingColor() === "white";
  for (const [index, step] of order.entries()) {
    if (typeof step !== "number") depth += step === OPEN ? 1 : -1;
    if (typeof step !== "number" || depth > 0) continue;
    if (whiteMoves && index - start >= RUN) {
      runs.push(order.slice(start, index));
      start = index;
    }
    whiteMoves = !whiteMoves;
  }
  return order.length > 0 ? [...runs, order.slice(start)] : runs;
}

interface RunProps extends MoveListProps {
  steps: Step[];
  current: number | undefined;
  tabStop: Step | undefined;
}

function Run({
  session,
  notation,
  steps,
  current,
  tabStop,
  badge,
  onPoint,
  Comment,
}: RunProps): JSX.Element {
  const { t } = useWords();
  const point = useRef(onPoint);
  point.current = onPoint;

  const button = (entry: Entry, numbered: boolean): JSX.Element => (
    <button
      type="button"
      key={entry.node}
      class="move"
      data-color={entry.color}
      aria-current={entry.node === current ? "step" : undefined}
      tabIndex={entry.node === (current ?? tabStop) ? 0 : -1}
      onClick={() => session.goTo(entry.node)}
      onPointerEnter={(event) => event.pointerType !== "touch" && point.current?.(entry)}
      onPointerLeave={() => point.current?.(undefined)}
      onFocus={() => point.current?.(entry)}
      onBlur={() => point.current?.(undefined)}
    >
      {numbered && `${entry.ply}. `}
      {entry.spelt.piece ? entry.spelt.text : t("history.pass")}
      {entry.sign}
      {badge?.(entry)}
    </button>
  );

  const render = (): JSX.Element => {
    const cells: ComponentChild[] = [];
    let aside: ComponentChild[] = [];
    let depth = 0;
    const closeAside = (): void => {
      if (aside.length > 0)
        cells.push(
          <div class="aside" key={`aside ${cells.length}`}>
            {aside}
          </div>,
        );
      aside = [];
    };
    for (const step of steps) {
      const entry = typeof step === "number" && session.entry(step, notation);
      if (!entry) {
        if (step === OPEN && depth++ > 0) aside.push(" (");
        if (step === CLOSE && --depth > 0) aside.push(") ");
        if (depth === 0) closeAside();
        continue;
      }
      if (depth > 0) aside.push(button(entry, true));
      else
        cells.push(
          <span class="move-number" data-color={entry.color} key={`number ${step}`}>
            {entry.ply}
          </span>,
          button(entry, false),
        );
      if (entry.comment)
        aside.push(
          <span class="comment" key={`comment ${step}`}>
            {Comment ? <Comment text={entry.comment} /> : entry.comment}
          </span>,
        );
      if (depth === 0) closeAside();
    }
    return (
      <div class={current === undefined && steps.length >= RUN ? "moves distant" : "moves"}>
        {cells}
      </div>
    );
  };

  const comments = session.commentEdits.value;
  return useMemo(render, [steps.join(), notation, current, tabStop, badge, comments, t]);
}

/** Not scrollIntoView, which would scroll the page as well. */
function centre(box: HTMLElement, move: HTMLElement | null): void {
  box.scrollTo({ top: move ? box.scrollTop + middleOf(move) - middleOf(box) : 0 });
}

function middleOf(element: HTMLElement): number {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}
