import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardOptions, Scene } from "../board/index.ts";
import type { Color, Entry } from "../core/game/types.ts";
import type { Decorator } from "./Table.tsx";

/** What one feature, such as the siege tracker, adds to a table and its panel. */
export interface Aid {
  decorate?: Decorator;
  options?: BoardOptions;
  dots?: boolean;
  seat?: (color: Color) => ComponentChildren;
  messages?: (seat?: Color) => ComponentChildren;
  /** Over the hive. */
  overlay?: ComponentChildren;
  /** Among the tools that are always in sight. */
  bar?: ComponentChildren;
  /** In the panel, under the move list. */
  below?: ComponentChildren;
  /** For the move list. */
  onPoint?: (entry: Entry | undefined) => void;
  badge?: (entry: Entry) => ComponentChildren;
}

/** Several aids as one. Call it with the same number of them on every render. */
export function useAids(...aids: Aid[]): Aid {
  const decorators = aids.map((aid) => aid.decorate);
  const decorate = useMemo(
    () =>
      (plain: Scene): Scene =>
        // Once an aid shows another position, what the rest would draw belongs to the wrong one.
        decorators.reduce(
          (scene, next) => (next && scene.tiles === plain.tiles ? next(scene) : scene),
          plain,
        ),
    decorators,
  );
  const all = (part: (aid: Aid) => ComponentChildren): JSX.Element[] =>
    aids.map((aid, index) => <Fragment key={index}>{part(aid)}</Fragment>);
  return {
    decorate,
    options: Object.assign({}, ...aids.map((aid) => aid.options)),
    dots: aids.some((aid) => aid.dots),
    seat: (color) => all((aid) => aid.seat?.(color)),
    messages: (seat) => all((aid) => aid.messages?.(seat)),
    bar: all((aid) => aid.bar),
    overlay: all((aid) => aid.overlay),
    below: all((aid) => aid.below),
    onPoint: aids.find((aid) => aid.onPoint)?.onPoint,
    badge: aids.find((aid) => aid.badge)?.badge,
  };
}
