/** As much of gifenc as we use. It has no types of its own. */
declare module "gifenc" {
  type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, most: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
}
