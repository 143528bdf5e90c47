import { aboutOf, documentOfEntry } from '../../../domain/document/index.ts';
import {
  readPattern,
  readPatternText,
  type Pattern,
  type ReadOptions,
} from '../../../domain/formats/index.ts';
import type { Entry } from '../../../domain/patterns/index.ts';
import { ruleOf } from '../../../domain/rules/index.ts';
import { excerpt, msg, problem, Refusal, unwrap, type Problem } from '../../../domain/text/index.ts';
import { checkCellSize } from '../../../domain/view/index.ts';
import { boardArea, checkedDensity, isPlane, sameWorld } from '../../../domain/world/index.ts';
import { open } from '../editing/opening.ts';
import { announce, isAtStart, showLoadFailure, type LifeStore } from '../state.ts';
import { resizeViewport } from '../view.ts';
import {
  documentFromProps,
  sameTask,
  sizeToFill,
  type LoadedDocument,
  type PatternProps,
} from './document.ts';

/** A library pattern, with its top-left corner at the origin. `unread` says why the id is no pattern itself. */
function readEntry(entry: Entry | undefined, id: string, unread: Problem, options: ReadOptions): Pattern {
  if (!entry) {
    const text = msg('The library has no pattern called “{name}”, nor can it be read as one. {cause}', {
      name: excerpt(id),
      cause: unread.text,
    });
    throw new Refusal({ ...unread, ...problem(text) });
  }
  const rule = options.rule ?? (entry.rule ? ruleOf(entry.rule) : undefined);
  const pattern = unwrap(readPatternText(entry.cells, { ...options, rule }));
  return { ...pattern, ...aboutOf(documentOfEntry(entry, pattern.world)) };
}

const LIBRARY_ID = /^\s*[a-z\d][a-z\d-]{0,60}\s*$/i;

/** For each store that waits for the library to be fetched: the commands that it has been given meanwhile. */
const waiting = new WeakMap<LifeStore, (() => void)[]>();
const opening = new WeakSet<LifeStore>();

/** The `cellSize` of a `Board` whose cells come from its provider. */
const innerCellSizes = new WeakMap<LifeStore, number | undefined>();

export const innerCellSize = (store: LifeStore): number | undefined => innerCellSizes.get(store);

/** Shows the provider's board at this size, and loads none in its place. */
export function setInnerCellSize(store: LifeStore, size: number | undefined): void {
  try {
    const cellSize = size === undefined ? undefined : checkCellSize(size);
    innerCellSizes.set(store, cellSize);
    resizeViewport(store, { cellSize });
  } catch (error) {
    onceLoaded(store, () => showLoadFailure(store, error));
  }
}

/** Whether the change that the store is announcing comes from props, and not from the user. */
export const isOpeningFromProps = (store: LifeStore): boolean => opening.has(store);

/** Runs a command now or, if a library pattern is being fetched, once that is on the board. */
export function onceLoaded(store: LifeStore, command: () => void): void {
  const commands = waiting.get(store);
  if (commands) commands.push(command);
  else command();
}

type Load = () => LoadedDocument;

/** Opens a document as the host's own doing, which is no edit and cannot be undone. */
export function openFromProps(store: LifeStore, load: Load, opened: () => void): void {
  try {
    const { notices, ...doc } = load();
    const state = store.getState();
    // A host that hands back what `onChange` gave it, as text, must not interrupt the user's stroke.
    const isShown =
      isAtStart(state) && sameWorld(doc.start, state.world) && sameTask(doc.task, state.doc.task);
    if (state.past.length > 0 && !state.notice && isShown) return;
    opening.add(store);
    open(store, doc, { follow: isPlane(doc.start) }, 'load');
    store.setState({ past: [] });
    if (notices?.[0]) announce(store, notices[0].text);
    opened();
  } catch (error) {
    showLoadFailure(store, error);
  } finally {
    opening.delete(store);
  }
}

/** Puts what the props describe on the board, or shows why not. A later call overtakes one that is still waiting. */
export function loadFromProps(store: LifeStore, patternProps: PatternProps, opened: () => void): void {
  const commands: (() => void)[] = [];
  const finish = (make: Load) => {
    if (waiting.get(store) !== commands) return;
    waiting.delete(store);
    openFromProps(store, make, opened);
    for (const command of commands) command();
  };
  const fail = (error: unknown) =>
    finish(() => {
      throw error;
    });
  waiting.set(store, commands);

  function load(read?: (options: ReadOptions) => Pattern) {
    const { density } = patternProps;
    const cellSize =
      patternProps.cellSize === undefined ? innerCellSize(store) : checkCellSize(patternProps.cellSize);
    if (cellSize !== store.getState().viewport.cellSize) resizeViewport(store, { cellSize });
    const size = sizeToFill(patternProps, store.getState().viewport);
    const doc = documentFromProps({ ...patternProps, ...size }, read);
    // Random and `reseed` fill the board as densely.
    if (density !== undefined) store.setState({ density: checkedDensity(density) });
    return doc;
  }

  const { pattern } = patternProps;
  // Text that can be read as a pattern is never a library id, so that a new entry cannot change its meaning.
  const read = typeof pattern === 'string' && LIBRARY_ID.test(pattern) && readPattern(pattern);
  if (!read || read.ok) return finish(load);
  import('../../../domain/patterns/fetching.ts')
    .then(({ fetchEntry }) => fetchEntry(pattern))
    .then((entry) => finish(() => load((options) => readEntry(entry, pattern, read.error, options))), fail);
}

/** Loads a board again if it takes its size from a viewport that has changed, and has no edit to lose. It plays on. */
export function refill(store: LifeStore, patternProps: PatternProps): void {
  const { viewport, doc, world, past, future, running, jump } = store.getState();
  const size = sizeToFill(patternProps, viewport);
  if (!size || past.length + future.length > 0) return;
  const board = boardArea(world);
  if (Number(board?.width) === size.width && Number(board?.height) === size.height) return;
  const target = jump?.target ?? (running ? 0n : world.generation);
  loadFromProps(store, { ...patternProps, seed: doc.soup?.seed ?? patternProps.seed }, () =>
    store.setState({ running, jump: target > 0n ? { target } : null }),
  );
}
