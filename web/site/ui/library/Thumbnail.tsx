import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintScene } from "../../../board/index.ts";
import type { Tile } from "../../../core/game/types.ts";
import { useAppearance } from "../../../ui/surroundings.ts";
import "./library.css";

export function Thumbnail({ tiles, size }: { tiles: Tile[]; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const appearance = useAppearance();
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    return paintScene(canvas.current, { tiles }, { ...appearance, width: size, height: size });
  }, [tiles, size, appearance]);
  const side = `${size}px`;
  return <canvas class="thumbnail" ref={canvas} style={{ width: side, height: side }} />;
}
