/**
 * A press often changes what lies under the finger: a dialog closes, or a card moves up. The second
 * half of a double tap must not press whatever has come there.
 */
import { DOUBLE_TAP_MS } from "../../ui/single-press.ts";

const CONTROL = "a, button, label, summary";
/** In CSS pixels. */
const DOUBLE_TAP_REACH = 24;

export function ignoreStraySecondTaps(): void {
  let first: { control: Element; click: MouseEvent } | undefined;
  let stray = false;

  const isElsewhere = (event: MouseEvent): boolean =>
    !!first && !event.composedPath().includes(first.control);
  const isRepeat = (event: MouseEvent): boolean =>
    !!first &&
    event.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - first.click.x, event.y - first.click.y) < DOUBLE_TAP_REACH;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const onPress = (event: PointerEvent): void => {
    // A mouse counts its own clicks, but Safari does not count taps.
    stray = event.pointerType !== "mouse" && isRepeat(event) && isElsewhere(event);
    if (stray) swallow(event);
  };
  const onClick = (click: MouseEvent): void => {
    const target = click.composedPath()[0];
    // A key clicks with no count, and a label passes its click on to its field.
    const passedOn =
      target instanceof HTMLInputElement && click.timeStamp === first?.click.timeStamp;
    if (click.detail === 0 || passedOn) return;
    const control = target instanceof Element && target.closest(CONTROL);
    if (stray || (click.detail > 1 && isElsewhere(click))) swallow(click);
    else first = control ? { control, click } : undefined;
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
