/** Pictures of positions, as files. */

import type { Look } from "../../../core/files/writing.ts";
import { systemOf } from "../../../core/game/notations.ts";
import { settings } from "../../state/storage/settings.ts";
import { download } from "../controls/download.ts";

export type PictureFormat = "svg" | "png";

const SVG = "image/svg+xml";
/** The longer side of a PNG, in pixels. */
const PNG_SIZE = 1600;

/** The look that a board has while it shows a notation, or none. */
export function currentLook(shown: string | undefined): Look {
  const { notation, orientation, tileSet } = settings.value;
  const gridLies = shown ? systemOf(shown).orientation : undefined;
  return {
    grid: shown,
    flat: (gridLies ?? orientation) === "flat",
    tiles: tileSet,
    dots: systemOf(notation).numbersTwins,
  };
}

export function dataUrlOf(svg: string): string {
  return `data:${SVG},${encodeURIComponent(svg)}`;
}

/** Paints a picture at its own size, or with its longer side of `size` pixels. */
export async function paint(svg: string, size?: number): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: dataUrlOf(svg) });
  await image.decode();
  const scale = size ? size / Math.max(image.naturalWidth, image.naturalHeight) : 1;
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.naturalWidth * scale);
  canvas.height = Math.round(image.naturalHeight * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`No canvas of ${canvas.width} by ${canvas.height}`);
  // Chat apps put a clear picture on any colour, and Black's tiles would vanish into some.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** A PNG is large, unless the picture has been `sized`. */
export async function savePicture(
  svg: string,
  name: string,
  format: PictureFormat,
  sized = false,
): Promise<void> {
  if (format === "svg") return download(`${name}.svg`, svg, SVG);
  const { canvas } = await paint(svg, sized ? undefined : PNG_SIZE);
  canvas.toBlob((png) => png && download(`${name}.png`, png));
}
