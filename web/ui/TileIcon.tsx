import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DOT_RADIUS, printOf, strokesOf, swatch } from "../board/art.ts";
import { angleOf } from "../board/camera.ts";
import type { Face } from "../board/index.ts";
import { hexagonData } from "../board/outlines.ts";
import { FACE_RADIUS } from "../board/sprites.ts";
import { useAppearance } from "./surroundings.ts";

/**
 * One tile as a picture. Its container names it. It is not a canvas, since the browser gives each
 * of those a layer, and two hands of them slow every frame.
 */
export function TileIcon({ face, dots }: { face: Face; dots?: boolean }): JSX.Element {
  const appearance = useAppearance();
  const { color, bug, number } = face;
  return useMemo(() => {
    const { ink, sixths, scale, rise, dots: marks } = printOf(face, appearance, dots);
    const body = `var(--hive-${color}-tile, ${swatch(appearance.tileSet ?? "classic", color)})`;
    const hexagon = hexagonData(FACE_RADIUS, angleOf(appearance.orientation));
    return (
      <svg
        class="tile-icon"
        viewBox="-1.15 -1.03 2.3 2.3"
        data-tile={color}
        style={{ fill: body }}
        aria-hidden="true"
      >
        <path class="tile-shadow" d={`M0 .24${hexagon}`} />
        <path d={`M0 .17${hexagon}`} />
        <path class="tile-side" d={`M0 .17${hexagon}`} />
        <path class="tile-face" d={`M0 0${hexagon}`} />
        {marks.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r={DOT_RADIUS} fill={ink} />
        ))}
        <g transform={`translate(0 ${-rise})scale(${scale})rotate(${sixths * 60})`}>
          {strokesOf(bug).map(({ data, width, opacity, inked }) => {
            const paint = inked ? ink : body;
            const style = width ? { fill: "none", stroke: paint } : { fill: paint };
            return (
              <path
                key={data + width}
                d={data}
                opacity={opacity}
                stroke-width={width}
                style={style}
              />
            );
          })}
        </g>
      </svg>
    );
  }, [color, bug, number, dots, appearance]);
}
