// A board as docs/storage.md states it, and how it comes from the store's state and goes back.
import * as v from 'valibot';
import { rect } from '../../../../domain/cells/index.ts';
import { readDocument, type BoardDocument, type DocumentTexts } from '../../../../domain/document/index.ts';
import { fromReleasedRle } from '../../../../domain/formats/index.ts';
import type { World } from '../../../../domain/world/index.ts';
import { atStart, type BoardState, type Snapshot } from '../../../../hooks/store/index.ts';
import { Count } from '../../shell/storage.ts';

export const BOARD_VERSION = 3;

const Finite = v.pipe(v.number(), v.finite());
/** Integers that can pass 2^53 are decimal strings. */
const Integer = v.pipe(v.string(), v.regex(/^-?\d{1,400}$/));
const Length = v.pipe(
  Integer,
  v.check((length) => Number(length) > 0),
);
const Strings = v.pipe(v.array(v.string()), v.readonly());

export const Time = v.pipe(
  v.number(),
  v.check((time) => !Number.isNaN(new Date(time).getTime())),
);

export const Changes = v.pipe(
  v.array(v.pipe(v.strictTuple([Count, Count, Count]), v.readonly())),
  v.readonly(),
);

/** The text of each of a document's fields, by its name. */
export const Fields: v.GenericSchema<DocumentTexts> = v.record(v.string(), v.string());

/** What earlier versions had in place of fields. */
export const About = v.object({
  name: v.optional(v.string()),
  author: v.optional(v.string()),
  comments: v.optional(Strings),
});

export const fieldsOfAbout = ({
  name,
  author,
  comments,
}: v.InferOutput<typeof About> = {}): DocumentTexts => ({
  name,
  author,
  comments: comments?.join('\n'),
});

/** What a board and a step of its undo history both hold, beside cells and fields. */
export const Run = v.object({
  soup: v.optional(v.object({ seed: Finite, density: Finite, width: Finite, height: Finite })),
  generation: Integer,
  counted: v.boolean(),
});

const CurrentRecord = v.object({
  /** When the document last changed. */
  savedAt: Time,
  /** The user's own work, which could not be had again from a link, a file or a seed. */
  own: v.boolean(),
  fields: Fields,
  /** For searching, without the cells having to be read. */
  rule: v.optional(v.string()),
  ...Run.entries,
  camera: v.object({ x: Integer, y: Integer, scale: v.pipe(Finite, v.gtValue(0)) }),
  framed: v.optional(v.strictTuple([Integer, Integer, Length, Length])),
  follow: v.boolean(),
  /** RLE, or the fragment of a share link. */
  cells: v.optional(v.string()),
  /** Keys of the database, newest first. `cells` is used if none of them is there. */
  keys: v.optional(Strings),
  /** How many characters the database holds for it. */
  size: v.optional(Count),
  /** Cells that were set afterwards, in the oldest copy: `cells`, or without it the last of `keys`. */
  changes: v.optional(Changes),
});

const EarlierRecord = v.pipe(
  v.object({
    ...CurrentRecord.entries,
    /** Absent, which tells it from a damaged record of the present version. */
    fields: v.optional(v.never()),
    about: v.optional(About),
    held: v.optional(Strings),
    /** The slot of the board that this one replaced, which was its one step of undo. */
    earlier: v.optional(v.string()),
  }),
  v.transform(({ about, held, ...record }) => ({
    ...record,
    // Labels on a random fill did not count as work.
    own: record.own || Boolean(record.soup && about?.comments?.length),
    cells: record.cells && fromReleasedRle(record.cells),
    fields: fieldsOfAbout(about),
    rule: /\brule = ([^\s:]+)/.exec(record.cells ?? '')?.[1],
    keys: held,
  })),
);

export type BoardRecord = v.InferOutput<typeof CurrentRecord> & { readonly earlier?: string };

export const BoardRecord: v.GenericSchema<unknown, BoardRecord> = v.union([CurrentRecord, EarlierRecord]);

export const runOf = ({ doc, world, jump, counted }: Snapshot): v.InferOutput<typeof Run> => ({
  soup: doc.soup,
  generation: String(jump?.target ?? world.generation),
  counted,
});

/** Only the generation's number is stored, so its world is computed again once it is shown. */
export function snapshotOfRun(
  doc: BoardDocument,
  origin: Snapshot['origin'],
  { soup, generation, counted }: v.InferOutput<typeof Run>,
): Snapshot {
  const target = BigInt(generation);
  return {
    ...atStart({ ...doc, soup }, origin),
    counted,
    jump: target > doc.start.generation ? { target } : null,
  };
}

export const viewOf = ({
  camera,
  framed,
  follow,
}: BoardState): Pick<BoardRecord, 'camera' | 'framed' | 'follow'> => ({
  camera: { x: String(camera.x), y: String(camera.y), scale: camera.scale },
  framed: framed
    ? [String(framed.x), String(framed.y), String(framed.width), String(framed.height)]
    : undefined,
  follow,
});

/** Throws a refusal if a field is damaged. */
export function stateOf(record: BoardRecord, start: World): BoardState {
  const { fields, own, camera, framed, follow } = record;
  return {
    ...snapshotOfRun(readDocument(start, fields), own ? 'edited' : 'opened', record),
    past: [],
    future: [],
    camera: { x: BigInt(camera.x), y: BigInt(camera.y), scale: camera.scale },
    framed: framed ? rect(BigInt(framed[0]), BigInt(framed[1]), BigInt(framed[2]), BigInt(framed[3])) : null,
    follow,
  };
}
