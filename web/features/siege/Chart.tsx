import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLORS } from "../../core/game/lookup.ts";
import type { Session } from "../../core/game/session.ts";
import { type SiegePoint, siegeHistory } from "../../core/game/siege.ts";
import type { Color } from "../../core/game/types.ts";
import { useText, useWords } from "../../ui/surroundings.ts";
import { siegeText } from "./text.ts";

/** Both Queens' open sides over the game. It is a slider too, which goes to any move. */
export function SiegeChart({ session }: { session: Session }): JSX.Element | null {
  const t = useText(siegeText);
  const words = useWords();
  const { ply, lineEnd } = session.view.value;
  const points = useMemo(() => siegeHistory(session, lineEnd), [session, lineEnd]);
  const areas = useMemo(() => COLORS.map((color) => stepsOf(points, color)), [points]);
  if (!areas.some(Boolean)) return null;
  const plies = points.length - 1;
  const [white = "", black = ""] = COLORS.map((color) => points[ply]?.open[color] ?? "–");
  return (
    <div class="siege-chart">
      <p aria-hidden="true">{t("siege.title")}</p>
      {COLORS.map((color, row) => (
        <div key={color} class="siege-row" data-color={color} aria-hidden="true">
          <span>{words.color(color)}</span>
          <svg viewBox={`0 0 ${plies + 1} 6`} preserveAspectRatio="none" aria-hidden="true">
            <path d={areas[row]} />
            <path class="now" d={`M${ply + 0.5} 0v6`} />
          </svg>
          <b>{color === "white" ? white : black}</b>
        </div>
      ))}
      <input
        type="range"
        max={plies}
        value={ply}
        aria-label={t("siege.title")}
        aria-valuetext={t("siege.point", { ply, white, black })}
        onInput={(event) => session.goTo(points[event.currentTarget.valueAsNumber]?.node)}
      />
    </div>
  );
}

/** An area as high as the count, with a corner only where the count changes. */
function stepsOf(points: SiegePoint[], color: Color): string {
  let path = "";
  let before: number | undefined;
  points.forEach(({ open }, ply) => {
    const count = open[color];
    if (count === undefined) return;
    if (count !== before) path += `${path ? `H${ply}` : `M${ply} 6`}V${6 - count}`;
    before = count;
  });
  return path && `${path}H${points.length}V6z`;
}
