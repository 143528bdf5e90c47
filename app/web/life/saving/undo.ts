// A board's undo history, in session storage: it survives a reload, goes with its tab, and takes no room from boards.
import * as v from 'valibot';
import { readDocument, writeFields, type BoardDocument } from '../../../../domain/document/index.ts';
import { decodeContents, encodeContents, encodeLink } from '../../../../domain/formats/index.ts';
import { sameRule } from '../../../../domain/rules/index.ts';
import { attempt } from '../../../../domain/text/index.ts';
import {
  changesBetween,
  occupiedCount,
  sameTopology,
  sizeInBytes,
  withChanges,
  type World,
} from '../../../../domain/world/index.ts';
import type { BoardState, Snapshot } from '../../../../hooks/store/index.ts';
import { isHeavy } from '../../../../hooks/workers/index.ts';
import { isQuickToLink } from '../worker/file-worker.ts';
import { worldOfCells } from '../worker/storage-jobs.ts';
import { bareBoard, MOST_CHANGED_CELLS } from './cells.ts';
import { Changes, Fields, Run, runOf, snapshotOfRun, Time } from './record.ts';

const PREFIX = 'petri.undo.';
const VERSION = 1;
/** In characters. Session storage holds about five million, or half as many in Safari if any is not Latin. */
const LENGTHS = { board: 1_000_000, tab: 2_400_000 };
/** The steps are all unpacked before the board is shown. */
const UNPACKED_BYTES = 64 * 2 ** 20;
/** A large board with no more cells than this is still quick to pack. */
const FEW_CELLS = 10_000;
/** A change takes about as many characters as this many bytes of packed cells do. */
const BYTES_PER_CHANGE = 8;

const Origin = v.picklist(['opened', 'edited', 'remade']);

/** A step holds only what differs from its neighbour: the step next to it on the way to the present board. */
const Step = v.object({
  origin: Origin,
  ...Run.entries,
  fields: v.optional(Fields),
  changes: v.optional(Changes),
  /** All its cells, under the neighbour's rule and edges. */
  contents: v.optional(v.string()),
  /** Its whole world. */
  link: v.optional(v.string()),
});

type Step = v.InferOutput<typeof Step>;

const UndoRecord = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    /** The `savedAt` of the board's record. The steps are differences from that board, and fit no other. */
    savedAt: Time,
    origin: Origin,
    /** Both begin with the nearest step. */
    past: v.array(Step),
    future: v.array(Step),
  }),
);

/** Undefined for cells that would take too long to pack. */
function packCells(
  doc: BoardDocument,
  neighbour: World,
): Pick<Step, 'changes' | 'contents' | 'link'> | undefined {
  const { start, soup } = doc;
  if (start === neighbour) return {};
  const changes = changesBetween(
    neighbour,
    start,
    Math.min(MOST_CHANGED_CELLS, sizeInBytes(start) / BYTES_PER_CHANGE),
  );
  if (changes) return { changes };
  const board = bareBoard(doc);
  if (!isQuickToLink(board) && !(soup && !isHeavy(start)) && occupiedCount(start) > FEW_CELLS)
    return undefined;
  const isAlike =
    start.generation === 0n &&
    sameRule(start.rule, neighbour.rule) &&
    sameTopology(start.topology, neighbour.topology);
  return isAlike ? { contents: encodeContents(start, soup) } : { link: encodeLink(board) };
}

function packStep(snapshot: Snapshot, neighbour: BoardDocument): string | undefined {
  const { doc, origin } = snapshot;
  const cells = packCells(doc, neighbour.start);
  const fields = writeFields(doc);
  const differs = JSON.stringify(fields) !== JSON.stringify(writeFields(neighbour));
  return cells && JSON.stringify({ origin, ...runOf(snapshot), ...(differs && { fields }), ...cells });
}

function unpackCells({ changes, contents, link }: Step, neighbour: World): World {
  if (link) return worldOfCells(link);
  if (contents) return decodeContents(contents, neighbour.rule, neighbour.topology);
  return changes ? withChanges(neighbour, changes) : neighbour;
}

/** The furthest first, as the store has them. A damaged step ends the history. */
function unpackSteps(steps: readonly Step[], present: BoardDocument): Snapshot[] {
  const snapshots: Snapshot[] = [];
  for (const step of steps) {
    const neighbour = snapshots.at(-1)?.doc ?? present;
    const doc = attempt(() => {
      const start = unpackCells(step, neighbour.start);
      return step.fields ? readDocument(start, step.fields) : { ...neighbour, start };
    });
    if (!doc.ok) break;
    snapshots.push(snapshotOfRun(doc.value, step.origin, step));
  }
  return snapshots.reverse();
}

/** The board with its history, if this tab has stored one for the record that it came from. */
export function withStoredUndo(state: BoardState, slot: string, savedAt: number): BoardState {
  const record = v.safeParse(UndoRecord, sessionStorage.getItem(PREFIX + slot));
  if (!record.success || record.output.savedAt !== savedAt) return state;
  const { origin, past, future } = record.output;
  return { ...state, origin, past: unpackSteps(past, state.doc), future: unpackSteps(future, state.doc) };
}

/** Returns a function that stores the history of one of `count` open boards, and throws if storage refuses it. */
export function createUndoWriter() {
  const packed = new WeakMap<Snapshot, { neighbour: BoardDocument; text?: string }>();

  function textOf(snapshot: Snapshot, neighbour: BoardDocument) {
    if (packed.get(snapshot)?.neighbour !== neighbour)
      packed.set(snapshot, { neighbour, text: packStep(snapshot, neighbour) });
    return packed.get(snapshot)!.text;
  }

  /** The nearest steps that fit, taken from undo and redo in turn. */
  function recordOf(state: BoardState, savedAt: number, length: number): string {
    const kept = { past: [] as string[], future: [] as string[] };
    let room = length;
    let memory = UNPACKED_BYTES;
    function addStep(side: 'past' | 'future'): boolean {
      const at = state[side].length - 1 - kept[side].length;
      const snapshot = state[side][at];
      if (!snapshot) return false;
      const neighbour = (state[side][at + 1] ?? state).doc;
      const { start } = snapshot.doc;
      const bytes = start === neighbour.start ? 0 : sizeInBytes(start);
      const text = bytes <= memory && textOf(snapshot, neighbour);
      if (!text || text.length >= room) return false;
      kept[side].push(text);
      room -= text.length + 1;
      memory -= bytes;
      return true;
    }
    for (let sides: ('past' | 'future')[] = ['past', 'future']; sides.length > 0;)
      sides = sides.filter(addStep);
    const head = JSON.stringify({ version: VERSION, savedAt, origin: state.origin }).slice(0, -1);
    return `${head},"past":[${kept.past.join()}],"future":[${kept.future.join()}]}`;
  }

  const written = new WeakMap<readonly Snapshot[], string>();

  return (state: BoardState, slot: string, savedAt: number, count: number): void => {
    const length = Math.min(LENGTHS.board, LENGTHS.tab / count);
    const { past, future } = state;
    // Playing and panning save the board twice a second, and leave its history as it is.
    const stamp = `${slot} ${savedAt} ${length}`;
    if (written.get(past) === stamp && written.get(future) === stamp) return;
    if (past.length + future.length === 0) sessionStorage.removeItem(PREFIX + slot);
    else sessionStorage.setItem(PREFIX + slot, recordOf(state, savedAt, length));
    written.set(past, stamp).set(future, stamp);
  };
}

/** Frees session storage of the histories of all other slots. */
export function removeUndoExcept(slots: readonly string[]): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(PREFIX) && !slots.includes(key.slice(PREFIX.length))) sessionStorage.removeItem(key);
}
