import { ORIGIN } from '../../cells/geometry.ts';
import { hasMarkings, plainRuleOf } from '../../rules/rule.ts';
import { msg } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { alignedWith } from '../../world/areas.ts';
import { withRule } from '../../world/edit.ts';
import { boundingBox, isPlane, population, type World } from '../../world/world.ts';
import { searchFate, type FateProgress } from '../fate.ts';
import type { Orbit } from '../objects/orbit.ts';
import { extentOf, isShifted } from '../objects/tracked-cells.ts';
import { withoutMarkings } from '../unmarked.ts';
import type { Fate, Stable, Verdict } from '../verdict.ts';
import { finished, yielding, type Work } from '../work.ts';
import type { Identity, PeriodicObject } from './identity.ts';
import { liftedToPlane, runsAlike } from './lift.ts';
import { measure } from './measure.ts';
import { PHASE_LIMIT, phasesOf } from './phases.ts';

/** In all the phases together, which are in memory at once. */
const MOST_CELLS = 2 ** 22;
const LONGEST_PERIOD = 2 ** 17;
const NOTHING = { left: 0, top: 0, width: 0, height: 0 };

/** Markings may go on changing after the live cells have begun to repeat. */
const mayRepeat = (world: World, verdict: Verdict): verdict is Stable =>
  verdict.kind === 'stable' &&
  verdict.escaping === 0 &&
  (verdict.since === world.generation || hasMarkings(world.rule));

/** Whether a world has edges or, under History, walls. Its other markings are gone before this is asked. */
const isConfined = ({ topology, rule }: World) =>
  topology.kind !== 'plane' || topology.surface !== undefined || hasMarkings(rule);

/** Null if the first generation is not part of the cycle. `board` is the world that it was taken from. */
function* measured(
  world: World,
  { period, exactPeriod, dx, dy }: Stable,
  board: World,
): Work<PeriodicObject | null> {
  const box = boundingBox(world);
  if (!box) return null;
  const tooWide = box.width > PHASE_LIMIT || box.height > PHASE_LIMIT;
  if (tooWide || period > LONGEST_PERIOD || Number(population(world)) * period > MOST_CELLS) {
    refuse(
      msg(
        'It repeats with period {period}, but is too large to measure. The limits are period {longest}, {cells} cells in all phases together, and {side} cells a side.',
        { period: exactPeriod ?? period, longest: LONGEST_PERIOD, cells: MOST_CELLS, side: PHASE_LIMIT },
      ),
    );
  }
  const origin = isPlane(world) ? alignedWith(world.rule, ORIGIN, box) : ORIGIN;
  const phases = yield* phasesOf(world, origin, period + 1);
  if (!isShifted(phases.pop()!, phases[0]!, dx, dy)) return null;
  const extents = phases.map((phase) => (phase.length > 0 ? extentOf(phase) : NOTHING));
  const orbit: Orbit = { period, dx, dy, phases, extents, needsEdges: isConfined(world) };
  return yield* measure(orbit, world, board.topology, origin);
}

const reporting = <T>(work: Work<T>, { searched }: Verdict) => yielding({ searched }, work);

function withItsObjects(object: PeriodicObject, { census }: Fate): PeriodicObject {
  const count = census?.rows.reduce((sum, row) => sum + row.count, 0) ?? 0;
  return count > 1 ? { ...object, census } : object;
}

/** On a finite board, a glider is a glider and not an oscillator that goes round the torus. */
function* identifyApartFromEdges(
  board: World,
  effort: number,
): Generator<FateProgress, PeriodicObject | null> {
  const free = liftedToPlane(hasMarkings(board.rule) ? withRule(board, plainRuleOf(board.rule)) : board);
  if (!free) return null;
  const fate = yield* searchFate(free, { effort: effort / 16, explain: false });
  const { verdict } = fate;
  if (!mayRepeat(free, verdict) || !(yield* reporting(runsAlike(board, free, verdict.period), verdict)))
    return null;
  const object = yield* reporting(measured(free, verdict, board), verdict);
  return object && withItsObjects(object, fate);
}

/** `identify` in short slices, for a caller that shows progress, shares its thread or may give up. */
export function* searchIdentity(marked: World, effort = 1): Generator<FateProgress, Identity> {
  const world = withoutMarkings(marked);
  const fate = yield* searchFate(world, { effort, onPlane: false });
  const { verdict } = fate;
  const apart = isConfined(world) && (yield* identifyApartFromEdges(world, effort));
  if (apart) return apart;
  const object = mayRepeat(world, verdict) && (yield* reporting(measured(world, verdict, world), verdict));
  return object ? withItsObjects(object, fate) : { kind: 'not periodic', ...fate };
}

export const identify = (world: World, effort?: number): Identity => finished(searchIdentity(world, effort));
