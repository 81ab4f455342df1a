import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { centerOf } from "../../board/geometry.ts";
import { COLORS, opponent, SIDES } from "../../core/game/lookup.ts";
import { named } from "../../core/game/named.ts";
import type { Color } from "../../core/game/types.ts";
import { siegeCounterText as counterText } from "../../core/i18n/compiled/siege-counter.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useText, useWords } from "../../ui/surroundings.ts";
import { TileIcon } from "../../ui/TileIcon.tsx";

export { counterText };

/** The names of the filled sides. */
export type Filled = Record<Color, readonly string[]>;

export const EMPTY: Filled = { white: [], black: [] };
/** A ring of pointy cells is three cells wide and five corner radii high. */
const RING = { width: 3 * Math.sqrt(3), height: 5 };

interface CounterProps {
  /** For a page that keeps the count, and decides what Reset does. */
  filled?: Signal<Filled>;
  onReset?: () => void;
  /** Stands in for the line of help. */
  news?: ComponentChildren;
}

/** Whose Queens have no open side. */
export function surrounded(filled: Filled): Color[] {
  return COLORS.filter((color) => filled[color].length === SIDES.length);
}

/** A counter for a game with real tiles: each Queen has six sides to tap. */
export function SiegeCounter(props: CounterProps): JSX.Element {
  const t = useText(counterText);
  const words = useWords();
  const unkept = useSignal(EMPTY);
  const filled = props.filled ?? unkept;
  const empty = (): void => {
    filled.value = EMPTY;
  };
  const openSides = (color: Color): number => SIDES.length - filled.value[color].length;
  const toggle = (color: Color, side: string): void => {
    const own = filled.value[color];
    const next = own.includes(side) ? own.filter((name) => name !== side) : [...own, side];
    filled.value = { ...filled.value, [color]: next };
  };
  const [loser, both] = surrounded(filled.value);
  const result =
    loser && words.ending({ winner: both ? undefined : opponent(loser), how: "surround" });

  return (
    <div class="siege-counter">
      {COLORS.map((color) => (
        <fieldset key={color}>
          <legend>{t("counter.queen", { color: named.color(color) })}</legend>
          <div class="siege-ring">
            <TileIcon face={{ color, bug: "queen" }} />
            {SIDES.map(([side, q, r]) => {
              const { x, y } = centerOf({ q, r });
              return (
                <button
                  type="button"
                  key={side}
                  style={{
                    left: `${50 + (100 * x) / RING.width}%`,
                    top: `${50 + (100 * y) / RING.height}%`,
                  }}
                  aria-label={t("counter.side", { side: named.side(side) })}
                  aria-pressed={filled.value[color].includes(side)}
                  onClick={() => toggle(color, side)}
                >
                  <svg viewBox="-10 -10 20 20" aria-hidden="true">
                    <path d="M0-10.5 9.1-5.25V5.25L0 10.5-9.1 5.25V-5.25z" />
                  </svg>
                </button>
              );
            })}
          </div>
          <p aria-live="polite">
            {openSides(color) > 0
              ? t("counter.open", { count: openSides(color) })
              : t("counter.surrounded")}
          </p>
        </fieldset>
      ))}
      <footer>
        <p role="status">
          {props.news || (result ? <strong>{result}</strong> : t("counter.help"))}
        </p>
        <button type="button" class="button" onClick={props.onReset ?? empty}>
          <Icon name="reset" />
          {t("counter.reset")}
        </button>
      </footer>
    </div>
  );
}
