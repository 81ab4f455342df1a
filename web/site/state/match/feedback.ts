/** Sounds, haptics and the wake lock: what the device does besides drawing. */
import { effect } from "@preact/signals";
import type { Color } from "../../../core/game/types.ts";
import { settings } from "../storage/settings.ts";
import { type Clock, LOW_TIME_MS } from "./clock.ts";
import type { Match } from "./match.ts";

type Cue = "move" | "refusal" | "lowTime" | "end";

/** The pitches of a cue's notes in hertz, how long each rings in seconds, and its vibration. */
const CUES: Record<Cue, { notes: number[]; ring: number; buzz: number[] }> = {
  move: { notes: [620], ring: 0.07, buzz: [8] },
  refusal: { notes: [190], ring: 0.14, buzz: [15, 50, 15] },
  lowTime: { notes: [988, 988], ring: 0.1, buzz: [40, 70, 40] },
  end: { notes: [523, 659, 784], ring: 0.5, buzz: [30, 70, 60] },
};
const VOLUME = 0.09;
const NOTE_GAP = 0.11;

let audio: AudioContext | undefined;

function signal(cue: Cue): void {
  // Before the first touch a browser refuses both, and logs that it did.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { sound, haptics } = settings.peek();
  if (haptics) navigator.vibrate?.(CUES[cue].buzz);
  // Opening the audio device is slow, and the move should be drawn first.
  if (sound) requestAnimationFrame(() => setTimeout(() => ring(cue)));
}

function ring(cue: Cue): void {
  audio ??= new AudioContext();
  // After a call or the lock screen, iOS leaves it "interrupted" and not "suspended".
  if (audio.state !== "running") audio.resume().catch(() => {});
  const { notes, ring: length } = CUES[cue];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Gives feedback on a match's moves, refusals and ending. Returns a function that stops it. */
export function giveFeedback(match: Match): () => void {
  let before = match.live.peek();
  return effect(() => {
    const view = match.live.value;
    const notice = match.picker.notice.value;
    if (view !== before) signal(view.ending ? "end" : "move");
    else if (notice?.tone === "refusal") signal("refusal");
    before = view;
  });
}

/** Warns when time becomes short, for `only` one player if given. Returns a function that stops it. */
export function warnOfLowTime(clock: Clock, only?: Color): () => void {
  return effect(() => {
    const side = clock.running;
    const spare = side && (only ?? side) === side ? clock.left(side) - LOW_TIME_MS : 0;
    if (spare <= 0) return undefined;
    const timer = setTimeout(() => signal("lowTime"), spare);
    return () => clearTimeout(timer);
  });
}

/** Keeps the screen on until the returned function is called. */
export function stayAwake(): () => void {
  const life = new AbortController();
  let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
  const request = (): void => {
    lock = lock.then((held) =>
      document.hidden || held?.released === false
        ? held
        : navigator.wakeLock?.request("screen").catch(() => undefined),
    );
  };
  request();
  // The browser drops the lock whenever the page is hidden, and Safari grants one only to a gesture.
  for (const type of ["visibilitychange", "pointerup", "keydown"]) {
    document.addEventListener(type, request, { capture: true, signal: life.signal });
  }
  return () => {
    life.abort();
    lock.then((held) => held?.release());
  };
}
