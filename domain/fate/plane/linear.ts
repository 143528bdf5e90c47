import { behaviourOf } from '../../rules/rule.ts';
import { population, type PlaneWorld } from '../../world/world.ts';
import { proveGrowth } from '../proof/growth.ts';
import { outlineOf } from '../proof/outline.ts';
import type { Search } from '../search.ts';
import type { LinearGrowth } from '../verdict.ts';
import type { Work } from '../work.ts';
import { hasSteadyFront } from './front.ts';
import { horizon, sampleAhead, type Finding } from './look-ahead.ts';
import { mechanismOf } from './mechanism.ts';
import type { Progression } from './progression.ts';

/** The check is costly, so the progression must first have lasted this long, and three periods. */
const SHORTEST_GROWTH = 96;

/** Whether a progression of growth holds up to the horizon. Sawtooths, and guns aimed at something far away, fail here. */
export function* growsLinearly(
  search: Search<PlaneWorld>,
  world: PlaneWorld,
  progression: Progression,
): Work<Finding> {
  const { period, gain, length } = progression;
  // On a strip, growth can end at an edge that the horizon takes no account of.
  if (world.topology.surface) return null;
  if (length < Math.max(SHORTEST_GROWTH, 3 * period)) return null;
  if (behaviourOf(world.rule).hasMachineStates && !(yield* hasSteadyFront(search, world, period)))
    return null;
  const ahead = yield* sampleAhead(search, world, progression, horizon(world) + 64n * BigInt(period));
  if (!ahead || 'quietUntil' in ahead) return ahead;
  if (gain < 0) return null;
  search.recordReached(ahead.reached);
  const mechanism = yield* mechanismOf(search, world, period);
  const found = search.extras.proof ? yield* proveGrowth(search, world, 1, period) : null;
  // The proof is of growth alone. The verdict's rate must be that of the cells it was checked on.
  const keepsRate = (later: PlaneWorld) =>
    population(later) === progression.after(later.generation - world.generation);
  const proof = found && keepsRate(found.checked) ? found : null;
  const verdict: LinearGrowth = {
    kind: 'growing',
    certainty: proof ? 'proved' : 'observed',
    searched: search.searched,
    order: 1,
    rate: gain / period,
    period,
    cellsPerPeriod: gain,
    ...(mechanism && { mechanism }),
  };
  return proof ? { verdict, outline: outlineOf(proof, mechanism) } : { verdict };
}
