import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Face, paintTile } from "../board/index.ts";
import { useAppearance } from "./surroundings.ts";

/** Painted once at the largest size that a hand shows, and scaled by CSS. */
const SIZE = 72;

/** One tile as a picture. Its container names it. */
export function TileIcon({ face, dots }: { face: Face; dots?: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const appearance = useAppearance();
  const { color, bug, number } = face;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    paintTile(canvas.current, { color, bug, number }, { ...appearance, size: SIZE, dots });
  }, [color, bug, number, dots, appearance]);
  return <canvas class="tile-icon" ref={canvas} />;
}
