import type { JSX, RefObject } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { withRing } from "../../board/geometry.ts";
import type { Label, Scene } from "../../board/index.ts";
import { named } from "../../core/game/named.ts";
import { Picker } from "../../core/game/picker.ts";
import { ROOT } from "../../core/game/session.ts";
import { guideText } from "../../core/i18n/compiled/guide.ts";
import { BoardCanvas } from "../../ui/BoardCanvas.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { useText } from "../../ui/surroundings.ts";
import type { Example } from "./lessons.ts";
import { attemptOf, useLesson } from "./setup.ts";

/** Each move is shown in these beats, which last so many milliseconds. */
const BEATS = [
  ["rest", 800],
  ["choose", 1200],
  ["move", 1900],
] as const;

/** Plays each of an example's moves once, while it is on screen. */
export function ExampleBoard({ example, label }: { example: Example; label: string }): JSX.Element {
  const t = useText(guideText);
  const session = useLesson(example.position);
  const picker = useMemo(() => new Picker(session), [session]);
  const moves = useMemo(() => example.moves.map(attemptOf), [example]);
  const end = moves.length * BEATS.length - 1;
  const [still] = useState(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
  const [playing, setPlaying] = useState(!still);
  // Without motion, it opens on the last move's picture: the choices, and the path to one.
  const [beat, setBeat] = useState(still ? end - 1 : 0);
  const stage = useRef<HTMLDivElement>(null);
  const onScreen = useOnScreen(stage);
  const [phase, duration] = BEATS[beat % BEATS.length] ?? BEATS[0];
  const move = moves[Math.floor(beat / BEATS.length)];

  useLayoutEffect(() => {
    if (!move) return;
    if (phase === "rest") {
      picker.cancel();
      session.goTo(ROOT);
    } else if (phase === "choose") {
      picker.select(move.piece);
      picker.preview(move);
    } else picker.attempt(move);
  }, [picker, session, phase, move]);

  useEffect(() => {
    if (!playing || !onScreen) return;
    const timer = setTimeout(() => (beat < end ? setBeat(beat + 1) : setPlaying(false)), duration);
    return () => clearTimeout(timer);
  }, [playing, onScreen, beat, end, duration]);

  // The frame holds every move, so the view stays still.
  const frame = useMemo(() => {
    const start = session.view.peek().tiles.map((tile) => tile.cell);
    return withRing([...start, ...moves.map(({ to }) => to)]);
  }, [session, moves]);

  const scene = useCallback((): Scene => {
    const plain = picker.scene.value;
    return { ...plain, frame, movable: [], marks: [], labels: countedSteps(plain) };
  }, [picker, frame]);

  const toggle = (): void => {
    if (!playing && beat >= end - (still ? 1 : 0)) setBeat(0);
    setPlaying(!playing);
  };

  const verdict = move && picker.selected.value ? session.judge(move) : undefined;
  const copied = (verdict?.ok ? verdict.value : session.view.value.last?.path)?.copied;

  return (
    <div class="guide-board" ref={stage}>
      <div class="table">
        <div class="stage">
          <BoardCanvas
            scene={scene}
            motion={() => session.motion}
            options={{ interactive: false, guest: true }}
            label={label}
          />
          <div class="messages">
            {copied && <p class="notice">{t("guide.copying", { bug: named.bug(copied) })}</p>}
          </div>
        </div>
      </div>
      <IconButton
        class="guide-action"
        icon={playing ? "pause" : "play"}
        label={t(playing ? "guide.pause" : "guide.play")}
        onClick={toggle}
      />
    </div>
  );
}

/** Numbers the steps of the bugs that count theirs. */
function countedSteps({ ghost }: Scene): Label[] {
  if (ghost?.tile.bug !== "spider" && ghost?.tile.bug !== "ladybug") return [];
  const steps = ghost.path?.cells.slice(1) ?? [];
  return steps.map((cell, index) => ({ cell, text: String(index + 1), kind: "side" }));
}

function useOnScreen(element: RefObject<Element | null>): boolean {
  const [onScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setOnScreen((entries.at(-1)?.intersectionRatio ?? 0) >= 0.5),
      { threshold: 0.5 },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return onScreen;
}
