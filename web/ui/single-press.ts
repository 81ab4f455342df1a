import { useRef } from "preact/hooks";

export const DOUBLE_TAP_MS = 350;

interface Handlers {
  onPointerDown: (event: PointerEvent) => void;
  onClick: (click: MouseEvent) => void;
}

/** For a button whose meaning changes as it is pressed: a double tap presses it once. */
export function useSinglePress(press: () => void): Handlers {
  const pressedAt = useRef(Number.NEGATIVE_INFINITY);
  const repeats = useRef(false);
  return {
    // A mouse counts its own clicks, but Safari does not count taps.
    onPointerDown: ({ pointerType, timeStamp }) => {
      repeats.current = pointerType !== "mouse" && timeStamp - pressedAt.current < DOUBLE_TAP_MS;
    },
    // A key clicks with no count.
    onClick: ({ detail, timeStamp }) => {
      if (detail > 1 || (detail === 1 && repeats.current)) return;
      pressedAt.current = timeStamp;
      press();
    },
  };
}
