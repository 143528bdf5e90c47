import type { Arena } from '../state/arena.ts';
import { framing, overview } from '../state/framing.ts';
import type { Vector } from '../state/geometry.ts';

/**
 * A rectangle to test against what a client sees. Each tick tests every cell for every client, so its edges are whole
 * numbers, which V8 stores without allocating.
 */
export interface SightBox {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export const boxAround = ({ x, y }: Vector, halfWidth: number, halfHeight = halfWidth): SightBox => ({
  left: (x - halfWidth) | 0,
  right: (x + halfWidth) | 0,
  top: (y - halfHeight) | 0,
  bottom: (y + halfHeight) | 0,
});

/**
 * The OR is negative if any of the four overlaps is. One comparison is faster here than four that are hard to predict.
 */
export const boxesMeet = (a: SightBox, b: SightBox): boolean =>
  ((a.right - b.left) | (b.right - a.left) | (a.bottom - b.top) | (b.bottom - a.top)) >= 0;

/** A client's camera runs ahead of the server's, by about this much at a round trip of 400 ms. */
const SIGHT_MARGIN = 220;

/** What the server sends to a screen that follows a player. `aspect` is the screen's width over its height. */
export function sightOf({ players, settings }: Arena, followed: number | null, aspect: number): SightBox {
  const cells = followed === null ? undefined : players.get(followed)?.cells;
  const view = cells?.length ? framing(cells, settings) : overview(settings);
  const stretch = Math.sqrt(aspect);
  return boxAround(view, (view.span * stretch) / 2 + SIGHT_MARGIN, view.span / stretch / 2 + SIGHT_MARGIN);
}
