/** Pictures of one size, as the frames of a GIF. Each frame stores only the pixels that change. */
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { paint } from "../pictures.ts";

const DELAY_MS = 1000;
/** The last position stays this many times as long as the others. */
const LAST_HOLD = 3;
const WHITE = 0xffffffff;
const KEEP_FRAME = 1;

/** `onFrame` hears how many are done. An abort rejects. */
export async function gifOf(
  frames: string[],
  onFrame: (done: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const learnt = await learnColors(frames);
  const palette = [...learnt, [255, 255, 255], [255, 255, 255]];
  const [background, unchanged] = [learnt.length, learnt.length + 1];
  const known = new Map([[WHITE, background]]);
  const indexOf = (color: number): number => {
    const index =
      known.get(color) ??
      nearestColorIndex(learnt, [color & 255, (color >> 8) & 255, (color >> 16) & 255]);
    known.set(color, index);
    return index;
  };

  const encoder = GIFEncoder();
  let shown: Uint32Array | undefined;
  for (const [number, svg] of frames.entries()) {
    const { pixels, width, height } = await pixelsOf(svg);
    signal.throwIfAborted();
    const indexes = new Uint8Array(pixels.length);
    pixels.forEach((color, at) => {
      indexes[at] = color === shown?.[at] ? unchanged : indexOf(color);
    });
    encoder.writeFrame(indexes, width, height, {
      palette: shown ? undefined : palette,
      delay: DELAY_MS * (number === frames.length - 1 ? LAST_HOLD : 1),
      dispose: KEEP_FRAME,
      transparent: true,
      transparentIndex: unchanged,
    });
    shown = pixels;
    onFrame(number + 1);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

/** From the last frame, and each that has a colour which the later ones lack, such as a sign's. */
async function learnColors(frames: string[]): Promise<number[][]> {
  const seen = new Set<string>();
  const addsColor = (svg: string): boolean => {
    const before = seen.size;
    for (const color of svg.match(/="#\w+"/g) ?? []) seen.add(color);
    return before === 0 || seen.size > before;
  };
  const sampled = await Promise.all([...frames].reverse().filter(addsColor).map(pixelsOf));
  const inked = sampled.flatMap(({ pixels }) => [...pixels.filter((color) => color !== WHITE)]);
  return quantize(new Uint8Array(Uint32Array.from([WHITE, ...inked]).buffer), 254);
}

async function pixelsOf(
  svg: string,
): Promise<{ pixels: Uint32Array; width: number; height: number }> {
  const context = await paint(svg);
  const { width, height } = context.canvas;
  return {
    pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer),
    width,
    height,
  };
}
