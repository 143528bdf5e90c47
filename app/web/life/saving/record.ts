import * as v from 'valibot';
import type { World } from '../../../../components/index.ts';
import { rect, type Rect } from '../../../../domain/cells/index.ts';
import { countedRuns, type LifeState } from '../../../../hooks/store/index.ts';
import { Count } from '../../shell/stored.ts';

const Finite = v.pipe(v.number(), v.finite());
/** Integers that can pass 2^53 are decimal strings. */
const Integer = v.pipe(v.string(), v.regex(/^-?\d{1,300}$/));
const Length = v.pipe(
  Integer,
  v.check((length) => Number(length) > 0),
);
const Strings = v.pipe(v.array(v.string()), v.readonly());
const Change = v.pipe(v.strictTuple([Count, Count, Count]), v.readonly());

export const Time = v.pipe(
  v.number(),
  v.check((time) => !Number.isNaN(new Date(time).getTime())),
);

export const AboutRecord = v.object({
  name: v.optional(v.string()),
  author: v.optional(v.string()),
  comments: v.optional(Strings),
});

/** A board as docs/storage.md states it. */
export const BoardRecord = v.object({
  savedAt: Time,
  /** The user's own work, which could not be had again from a link, a file or a seed. */
  own: v.boolean(),
  /** The slot of the board that this one replaced, which Undo brings back. */
  earlier: v.optional(v.string()),
  /** Keys of the database, newest first. `cells` is used if none of them is there. */
  held: v.optional(Strings),
  /** RLE, or the fragment of a share link. */
  cells: v.optional(v.string()),
  /** Cells that were set afterwards, in the oldest copy: `cells`, or without it the last of `held`. */
  changes: v.optional(v.pipe(v.array(Change), v.readonly())),
  soup: v.optional(v.object({ seed: Finite, density: Finite, width: Finite, height: Finite })),
  about: v.optional(AboutRecord),
  generation: Integer,
  counted: v.boolean(),
  camera: v.object({ x: Integer, y: Integer, scale: v.pipe(Finite, v.gtValue(0)) }),
  framed: v.optional(v.strictTuple([Integer, Integer, Length, Length])),
  follow: v.boolean(),
});

export type BoardRecord = v.InferOutput<typeof BoardRecord>;

/** Where a start's cells are. */
export type CellLocation = Pick<BoardRecord, 'held' | 'cells' | 'changes'>;

export interface StoredCells extends CellLocation {
  readonly world: World;
  /** Written by a page that could not wait for the database. If it lives on, it writes them again. */
  readonly provisional?: boolean;
}

/** The part of the store that belongs to one board. */
export type BoardState = Pick<
  LifeState,
  'start' | 'world' | 'jump' | 'past' | 'future' | 'camera' | 'framed' | 'follow'
>;

type Sides = NonNullable<BoardRecord['framed']>;

const sidesOf = ({ x, y, width, height }: Rect): Sides => [
  String(x),
  String(y),
  String(width),
  String(height),
];

export const rectOf = ([x, y, width, height]: Sides): Rect =>
  rect(BigInt(x), BigInt(y), BigInt(width), BigInt(height));

/** What a record takes from the store, apart from the cells. */
export const describeBoard = ({ start, world, jump, camera, framed, follow }: BoardState) => ({
  soup: start.soup,
  about: start.about,
  generation: String(jump?.target ?? world.generation),
  counted: countedRuns.has(start),
  camera: { x: String(camera.x), y: String(camera.y), scale: camera.scale },
  framed: framed ? sidesOf(framed) : undefined,
  follow,
});
