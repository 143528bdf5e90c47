// An inventory as marks over the board. `scale` is the size of a cell in pixels, from which the detail follows.
import { padded, spanning, type Rect } from '../../domain/cells/index.ts';
import { streamRows, type Inventory, type PartRow, type Stream } from '../../domain/parts/index.ts';
import type { ScriptMark } from '../../domain/view/index.ts';

/** In pixels: the least size of a part that is outlined, of one that is named, and of a stream's arrow and its text. */
const OUTLINED_FROM = 16;
const NAMED_FROM = 60;
const ARROW_FROM = 24;
const PERIOD_FROM = 200;
/** Up to this many parts are all outlined, however small. */
const FEW = 24;
/** These read well on a light board and on a dark one. */
const COLOURS = { part: '#7079f5', stream: '#d9820f' };

interface Detail {
  readonly scale: number;
  /** Whether to draw even what is tiny. */
  readonly showsAll: boolean;
}

/** The first of a kind is always named. */
export function marksOfParts(row: PartRow, generation: bigint, { scale, showsAll }: Detail): ScriptMark[] {
  return row.places.flatMap(({ x, y, width, height, velocity }, i) => {
    const size = Math.max(Number(width), Number(height)) * scale;
    // Among many parts, ships are left to their streams.
    if (!showsAll && (velocity || size < OUTLINED_FROM)) return [];
    return {
      kind: 'box',
      x: Number(x),
      y: Number(y),
      width: Number(width),
      height: Number(height),
      zoom: scale,
      colour: COLOURS.part,
      ...((i === 0 || size >= NAMED_FROM) && { text: row.entry.name }),
      // A ship may soon be turned or eaten, so its box lasts for one of its periods.
      ...(velocity && { velocity, from: Number(generation), to: Number(generation) + velocity.period }),
    };
  });
}

export const areaOfStream = ({ from, to }: Stream): Rect => padded(spanning(from, to), 2n);

/** The first stream always has its period written on it. */
export function marksOfStreams(streams: readonly Stream[], { scale, showsAll }: Detail): ScriptMark[] {
  return streams.flatMap(({ from, to, period }, i): ScriptMark[] => {
    const [x, y, toX, toY] = [Number(from.x), Number(from.y), Number(to.x), Number(to.y)];
    const length = Math.hypot(toX - x, toY - y) * scale;
    if (!showsAll && length < ARROW_FROM) return [];
    const look = { zoom: scale, colour: COLOURS.stream };
    const arrow = { kind: 'arrow', x, y, toX, toY, ...look } as const;
    if (!period || (i > 0 && length < PERIOD_FROM)) return [arrow];
    // A gun's stream may run far out of sight, so the text stays near its source.
    const along = Math.min(1 / 2, PERIOD_FROM / 2 / length);
    const middle = { x: Math.round(x + (toX - x) * along), y: Math.round(y + (toY - y) * along) };
    return [arrow, { kind: 'label', ...middle, text: `p${period}`, ...look }];
  });
}

export function marksOfInventory({ parts, streams, generation }: Inventory, scale: number): ScriptMark[] {
  const detail = { scale, showsAll: parts.reduce((count, { places }) => count + places.length, 0) <= FEW };
  return [
    ...parts.flatMap((row) => marksOfParts(row, generation, detail)),
    ...streamRows(streams).flatMap((row) => marksOfStreams(row.streams, detail)),
  ];
}
