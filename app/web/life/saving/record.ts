import type { Rect } from '../../../../domain/cells/geometry.ts';
import type { Soup } from '../../../../domain/world/soup.ts';
import { counted } from '../../../../hooks/store/analysis.ts';
import type { About, LifeState } from '../../../../hooks/store/state.ts';

/** Where a start's cells are. Keys of the database come first, newest first; the text is used if none is there. */
export interface CellLocation {
  readonly held?: readonly string[];
  /** RLE, or the fragment of a share link. */
  readonly cells?: string;
}

/** A board as docs/storage.md states it. Integers that can pass 2^53 are decimal strings. */
export interface BoardRecord extends CellLocation {
  readonly savedAt: number;
  /** The user's own work, which could not be had again from a link, a file or a seed. */
  readonly own: boolean;
  /** The slot of the board that this one replaced, which Undo brings back. */
  readonly earlier?: string;
  readonly soup?: Soup;
  readonly about?: About;
  readonly generation: string;
  readonly counted: boolean;
  readonly camera: { readonly x: string; readonly y: string; readonly scale: number };
  readonly framed?: readonly string[];
  readonly follow: boolean;
}

const sidesOf = ({ x, y, width, height }: Rect) => [x, y, width, height].map(String);

/** What a record takes from the store, apart from the cells. */
export const describeBoard = ({ start, world, jump, camera, framed, follow }: LifeState) => ({
  soup: start.soup,
  about: start.about,
  generation: String(jump?.target ?? world.generation),
  counted: counted.has(start),
  camera: { x: String(camera.x), y: String(camera.y), scale: camera.scale },
  framed: framed ? sidesOf(framed) : undefined,
  follow,
});

type Check = (value: unknown) => boolean;

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
const isInteger: Check = (value) => isText(value) && /^-?\d{1,300}$/.test(value);
const isPositive: Check = (value) => Number(value) > 0;
const isTexts: Check = (value) => Array.isArray(value) && value.every(isText);
export const isTime: Check = (value) => typeof value === 'number' && !Number.isNaN(new Date(value).getTime());
export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
export const shaped =
  (fields: Readonly<Record<string, Check>>): Check =>
  (value) =>
    value instanceof Object &&
    Object.entries(fields).every(([name, check]) => check((value as Record<string, unknown>)[name]));

export const ABOUT_FIELDS = { name: optional(isText), author: optional(isText), comments: optional(isTexts) };

const { isFinite: isNumber } = Number;

export const isBoardRecord = shaped({
  savedAt: isTime,
  own: isFlag,
  earlier: optional(isText),
  held: optional(isTexts),
  cells: optional(isText),
  soup: optional(shaped({ seed: isNumber, density: isNumber, width: isNumber, height: isNumber })),
  about: optional(shaped(ABOUT_FIELDS)),
  generation: isInteger,
  counted: isFlag,
  camera: shaped({ x: isInteger, y: isInteger, scale: (scale) => isNumber(scale) && isPositive(scale) }),
  framed: optional(
    (sides) =>
      Array.isArray(sides) &&
      sides.length === 4 &&
      sides.every(isInteger) &&
      sides.slice(2).every(isPositive),
  ),
  follow: isFlag,
}) as (value: unknown) => value is BoardRecord;
