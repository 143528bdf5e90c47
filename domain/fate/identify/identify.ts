import { ORIGIN } from '../../cells/geometry.ts';
import { treeCells } from '../../cells/tree/walk.ts';
import { hasMarkings } from '../../rules/rule.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { boundingBox, cellAt, isPlane, population, type PlaneWorld, type World } from '../../world/world.ts';
import { searchFate, type FateProgress } from '../fate.ts';
import type { Orbit } from '../objects/orbit.ts';
import { extentOf, isShifted } from '../objects/tracked-cells.ts';
import { advanced } from '../search.ts';
import { withoutMarkings } from '../unmarked.ts';
import type { Stable, Verdict } from '../verdict.ts';
import { finished, yielding, type Work } from '../work.ts';
import { liftedToPlane } from './lift.ts';
import type { Identity, PeriodicObject } from './identity.ts';
import { measure } from './measure.ts';
import { PHASE_LIMIT, phasesOf } from './phases.ts';

/** In all the phases together, which are held in memory at once. */
const MOST_CELLS = 2 ** 22;
const LONGEST_PERIOD = 2 ** 17;
const NOTHING = { left: 0, top: 0, width: 0, height: 0 };

/** Markings may go on changing after the live cells have begun to repeat. */
const mayRepeat = (world: World, verdict: Verdict): verdict is Stable =>
  verdict.kind === 'stable' &&
  verdict.escaping === 0 &&
  (verdict.since === world.generation || hasMarkings(world.rule));

/** Null if the first generation is not part of the cycle. `board` is the world that it was taken from. */
function* measured(world: World, { period, dx, dy }: Stable, board: World): Work<PeriodicObject | null> {
  const box = boundingBox(world);
  if (!box) return null;
  const tooWide = box.width > PHASE_LIMIT || box.height > PHASE_LIMIT;
  if (tooWide || period > LONGEST_PERIOD || Number(population(world)) * period > MOST_CELLS) {
    refuse(
      msg(
        'It repeats with period {period}, but is too large to measure. The limits are period {longest}, {cells} cells in all phases together, and {side} cells a side.',
        { period, longest: LONGEST_PERIOD, cells: MOST_CELLS, side: PHASE_LIMIT },
      ),
    );
  }
  const origin = isPlane(world) ? box : ORIGIN;
  const phases = yield* phasesOf(world, origin, period + 1);
  if (!isShifted(phases.pop()!, phases[0]!, dx, dy)) return null;
  const extents = phases.map((phase) => (phase.length > 0 ? extentOf(phase) : NOTHING));
  const orbit: Orbit = { period, dx, dy, phases, extents, needsEdges: !isPlane(world) };
  return yield* measure(orbit, world.rule, board.topology, origin);
}

/** Whether a board's edges leave one period of an object undisturbed. */
function* runsAlike(board: World, free: PlaneWorld, { period }: Stable): Work<boolean> {
  const onBoard = yield* advanced(board, period);
  const onPlane = yield* advanced(free, period);
  if (population(onBoard) !== population(onPlane)) return false;
  for (const { x, y, state } of treeCells(onPlane.tree)) {
    if (cellAt(onBoard, x, y).state !== state) return false;
  }
  return true;
}

const reporting = <T>(work: Work<T>, { searched }: Verdict) => yielding({ searched }, work);

/** On a finite board, a glider is a glider and not an oscillator that goes round the torus. */
function* identifyApartFromEdges(
  board: World,
  effort: number,
): Generator<FateProgress, PeriodicObject | null> {
  const free = liftedToPlane(board);
  if (!free) return null;
  const { verdict } = yield* searchFate(free, { effort: effort / 16 });
  if (!mayRepeat(free, verdict) || !(yield* reporting(runsAlike(board, free, verdict), verdict))) return null;
  return yield* reporting(measured(free, verdict, board), verdict);
}

/** `identify` in short slices, for a caller that shows progress, shares its thread or may give up. */
export function* searchIdentity(marked: World, effort = 1): Generator<FateProgress, Identity> {
  const world = withoutMarkings(marked);
  const fate = yield* searchFate(world, { effort, onPlane: false });
  const { verdict } = fate;
  const apart = !isPlane(world) && (yield* identifyApartFromEdges(world, effort));
  if (apart) return apart;
  const object = mayRepeat(world, verdict) && (yield* reporting(measured(world, verdict, world), verdict));
  return object || { kind: 'not periodic', ...fate };
}

export const identify = (world: World, effort?: number): Identity => finished(searchIdentity(world, effort));
