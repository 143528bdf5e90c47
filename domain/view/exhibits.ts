// Turns what a proof points at into marks on the board, and into the area that shows them.
import { padded, rect, union, type Rect } from '../cells/geometry.ts';
import type { Exhibit, Reasons } from '../fate/proof/reasons.ts';
import type { Message } from '../text/message.ts';
import type { Mark } from './direction/direction.ts';

/** An arrow is this share of the whole picture long, and at least `SHORTEST_ARROW` cells. */
const ARROW_SHARE = 1 / 6;
const SHORTEST_ARROW = 8;
const ARROW_GAP = 2;

const longerSide = ({ width, height }: Rect) => Math.max(Number(width), Number(height));

const areaRound = (exhibits: readonly Exhibit[]) => exhibits.map(({ area }) => area).reduce(union);

const arrowLength = (exhibits: readonly Exhibit[]) =>
  Math.ceil(Math.max(SHORTEST_ARROW, longerSide(areaRound(exhibits)) * ARROW_SHARE));

/** A box round each exhibit, which goes along with it, and an arrow ahead of each that moves. */
export function marksOfExhibits(
  { exhibits, generation }: Reasons,
  translate: (label: Message) => string,
): Mark<number>[] {
  return exhibits.flatMap(({ area, period, dx, dy, label }): Mark<number>[] => {
    const [x, y, width, height] = [Number(area.x), Number(area.y), Number(area.width), Number(area.height)];
    const moving = { from: Number(generation), velocity: { dx, dy, period } };
    const box = { kind: 'box', x, y, width, height, text: label && translate(label), ...moving } as const;
    const speed = Math.max(Math.abs(dx), Math.abs(dy));
    if (speed === 0) return [box];
    const [across, down] = [dx / speed, dy / speed];
    const toEdge = Math.min(width / 2 / Math.abs(across), height / 2 / Math.abs(down)) + ARROW_GAP;
    const ahead = (distance: number) =>
      [x + (width - 1) / 2 + across * distance, y + (height - 1) / 2 + down * distance] as const;
    const [[fromX, fromY], [toX, toY]] = [ahead(toEdge), ahead(toEdge + arrowLength(exhibits))];
    return [box, { kind: 'arrow', x: fromX, y: fromY, toX, toY, ...moving }];
  });
}

/** Where the exhibits and their arrows are in the course of one period. Null if there are none. */
export function areaOfExhibits({ exhibits, period }: Reasons): Rect | null {
  if (exhibits.length === 0) return null;
  const later = exhibits.map(({ area, dx, dy, period: own }) => {
    const travelled = (move: number) => BigInt(Math.round((move * period) / own));
    return rect(area.x + travelled(dx), area.y + travelled(dy), area.width, area.height);
  });
  return padded(later.reduce(union, areaRound(exhibits)), BigInt(arrowLength(exhibits) + ARROW_GAP));
}
