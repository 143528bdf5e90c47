import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Viewport } from '../camera.ts';

/** In frames a second. Browsers slow down any GIF that asks for more. */
export const FASTEST_GIF = 50;
const COLOURS = 128;

/** A GIF counts in hundredths of a second. Rounding each frame's start, not its length, keeps the rate true. */
const startOf = (frame: number, rate: number) => Math.round((frame * 100) / Math.min(rate, FASTEST_GIF));

/** The frames a second at which a GIF plays when `rate` is asked for. */
export const playedRate = (frames: number, rate: number): number => (frames * 100) / startOf(frames, rate);

/** Encodes a GIF that repeats for ever, from frames of RGBA pixels. */
export function createGifWriter({ width, height }: Viewport, rate: number) {
  const gif = GIFEncoder();
  let frames = 0;
  return {
    addFrame(pixels: Uint8ClampedArray): void {
      const palette = quantize(pixels, COLOURS);
      const hundredths = startOf(frames + 1, rate) - startOf(frames, rate);
      gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay: hundredths * 10 });
      frames++;
    },
    finish(): Uint8Array<ArrayBuffer> {
      gif.finish();
      return gif.bytes();
    },
  };
}
