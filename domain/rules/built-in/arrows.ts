// Icons for the built-in rules whose states point somewhere.
import { msg } from '../../text/message.ts';
import type { IconSheet } from '../tree.ts';

/** Clockwise from north. */
export const HEADINGS = [msg('north'), msg('east'), msg('south'), msg('west')];

/** A number is an arrow with that heading. */
export type Glyph = number | 'square' | 'diamond' | 'dot';

const SIDES = [7, 15, 31];
const WHITE = 0xffffff;

/** x and y run from -1 to 1 across a cell, rightwards and downwards. */
function covers(glyph: Glyph, x: number, y: number): boolean {
  if (glyph === 'square') return true;
  if (glyph === 'diamond') return Math.abs(x) + Math.abs(y) <= 1.01;
  if (glyph === 'dot') return x * x + y * y <= 0.6;
  const ahead = [-y, x, y, -x][glyph]!;
  const aside = Math.abs(glyph % 2 ? y : x);
  return ahead < -0.01 ? aside < 0.34 : ahead + aside <= 1.01;
}

/** A glyph for each state from 1 up. */
export const arrowIcons = (glyphs: readonly Glyph[]): IconSheet[] =>
  SIDES.map((side) => {
    const pixels = new Uint32Array(side * side * glyphs.length);
    const across = (pixel: number) => (2 * (pixel % side)) / (side - 1) - 1;
    for (const [i, glyph] of glyphs.entries()) {
      const first = glyphs.indexOf(glyph);
      const start = i * side * side;
      if (first < i) pixels.copyWithin(start, first * side * side, (first + 1) * side * side);
      for (let at = 0; first === i && at < side * side; at++) {
        if (covers(glyph, across(at), across(Math.floor(at / side)))) pixels[start + at] = WHITE;
      }
    }
    return { side, pixels, grey: true };
  });
