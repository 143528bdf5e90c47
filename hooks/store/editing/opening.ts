import { keepEmptyCounts, type Rect } from '../../../domain/cells/index.ts';
import { sameDocument, type BoardDocument } from '../../../domain/document/index.ts';
import type { Rule } from '../../../domain/rules/index.ts';
import { msg } from '../../../domain/text/index.ts';
import { homeArea, type Speed } from '../../../domain/view/index.ts';
import { emptyWorld, isPlane, randomWorld, type Soup, type Topology } from '../../../domain/world/index.ts';
import { freshRun, showProblem, type BoardState, type LifeStore } from '../state.ts';
import { framing } from '../view.ts';
import { fromTransferred, isHeavy } from '../../workers/transfer.ts';
import { analysisWorker } from '../../workers/workers.ts';
import { begin, edit } from './history.ts';

/** The side of the square that Random fills on the plane. */
const PLANE_SOUP_SIDE = 64;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export function soupFor(topology: Topology, density: number, seed: number): Soup {
  const { width, height } =
    topology.kind === 'plane' ? { width: PLANE_SOUP_SIDE, height: PLANE_SOUP_SIDE } : topology;
  return { seed, density, width, height };
}

export function randomDocument(
  rule: Rule,
  topology: Topology,
  density: number,
  seed = randomSeed(),
): BoardDocument {
  const soup = soupFor(topology, density, seed);
  return { start: randomWorld(rule, topology, soup), soup };
}

export interface Opening {
  /** The cells to show; by default the whole board or pattern. */
  readonly view?: Rect;
  readonly speed?: Speed;
  readonly follow?: boolean;
}

/** Replaces the board, as one step of undo. */
export function open(
  store: LifeStore,
  doc: BoardDocument,
  { view, speed, follow = false }: Opening = {},
): void {
  const state = store.getState();
  begin(store, doc, 'opened', {
    ...framing(view ?? homeArea(doc.start), state.viewport),
    ...(speed && { speed, usualSpeed: speed }),
    follow,
    selection: null,
    inspected: null,
  });
}

/** Shows a board as it was left, with its own history. */
export function resume(store: LifeStore, board: BoardState): void {
  store.setState(({ viewport }) => ({
    ...board,
    ...freshRun(board),
    // The director tells that a board has opened by a new `framed` object, so this is a copy.
    ...(board.framed && framing({ ...board.framed }, viewport)),
    selection: null,
    inspected: null,
    pointer: null,
  }));
}

export function clear(store: LifeStore): void {
  const { doc, world: shown, viewport } = store.getState();
  const world = emptyWorld(shown.rule, shown.topology);
  if (!isPlane(world)) keepEmptyCounts(world.grid);
  const also = {
    selection: null,
    // From far out, an empty plane would be too small to draw on.
    ...(world.topology.kind === 'plane' && {
      ...framing(homeArea(world), viewport),
      follow: false,
      inspected: null,
    }),
  };
  const alreadyClear =
    shown.generation === 0n && sameDocument({ ...doc, speed: undefined }, { start: world });
  if (alreadyClear) store.setState({ ...also, floating: null, running: false, jump: null });
  else begin(store, { start: world }, 'opened', also);
}

export const editFromHere = (store: LifeStore): void => edit(store, (world) => world);

const FILLING = msg('Filling the board…');

/** A heavy board is filled by a worker. Its cells are dropped if the user has made another board meanwhile. */
async function fillHeavy(store: LifeStore, seed: number) {
  const { doc, world, density, notice } = store.getState();
  if (notice?.text === FILLING) return;
  const { rule, topology } = world;
  const soup = soupFor(topology, density, seed);
  store.setState({ running: false, jump: null, notice: { text: FILLING } });
  const filled = await analysisWorker.run('soup', { rule, topology, soup });
  if (store.getState().doc.start !== doc.start) return;
  if (filled.ok) begin(store, { start: fromTransferred(filled.value), soup }, 'opened');
  else showProblem(store, filled.error);
}

export function randomise(store: LifeStore, seed = randomSeed()): void {
  const { world, density } = store.getState();
  const soup = () => randomDocument(world.rule, world.topology, density, seed);
  if (world.topology.kind === 'plane') open(store, soup());
  else if (isHeavy(world)) void fillHeavy(store, seed);
  else begin(store, soup(), 'opened');
}
