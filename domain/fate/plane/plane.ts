import type { PlaneWorld } from '../../world/world.ts';
import { extinct, extinctionIn, unknown } from '../endings.ts';
import { History } from './history.ts';
import { growsLinearly } from './linear.ts';
import { growsQuadratically, spreadsSteadily } from './quadratic.ts';
import { rhythmOf } from './rhythm.ts';
import { stepCost, type Search, type Work } from '../search.ts';
import { fallsApart, hasSettled } from './settled.ts';
import type { Fate } from '../verdict.ts';

const FIRST_STAGE = 16;
/** A quiet spell is traced through, which keeps the history whole, unless it would take this share of the work. */
const SHARE_WORTH_SKIPPING = 1 / 16;
/** The longest period sought in each object of a pattern whose population shows none. */
const LONGEST_UNHINTED = 256;
const FIRST_UNHINTED_TRY = 4096;

/** Traces the population in stages of growing length, and after each follows up whatever it suggests. */
export function* planeFate(search: Search<PlaneWorld>): Work<Fate> {
  search.startAfresh();
  let world = search.start;
  const history = new History(world);
  let quietUntil = world.generation;
  let nextProbe = 0;
  let nextSeparation = FIRST_UNHINTED_TRY;

  tracing: while (!history.isFull) {
    const stageEnd = world.generation + BigInt(Math.max(FIRST_STAGE, history.recent.length >> 2));
    while (world.generation < stageEnd) {
      const traced = yield* search.trace(world, Number(stageEnd - world.generation));
      if (!traced) break tracing;
      world = traced.world;
      const empty = extinctionIn(traced);
      if (empty !== null) return { verdict: extinct(search, empty) };
      history.add(traced.populations);
    }
    if (world.generation <= quietUntil) continue;

    const traced = history.recent.length;
    const rhythm = rhythmOf(history.recent);
    let outcome =
      rhythm &&
      (yield* rhythm.gain === 0
        ? hasSettled(search, world, rhythm, history)
        : growsLinearly(search, world, rhythm));
    if (!outcome && traced > nextProbe && history.accelerates()) {
      outcome = yield* growsQuadratically(search, 2 ** Math.floor(Math.log2(traced / 4)));
      nextProbe = 8 * traced;
    }
    // Oscillators of many periods can take far longer to line up than any trace.
    if (!outcome && traced > nextSeparation && history.isLevel()) {
      outcome = yield* fallsApart(search, world, history, LONGEST_UNHINTED);
      nextSeparation = 4 * traced;
    }
    if (!outcome) continue;
    if ('verdict' in outcome) return outcome;

    quietUntil = outcome.quietUntil;
    // Landing a few periods early leaves the old rhythm on record before whatever ends it.
    const spell = quietUntil - world.generation - BigInt(2 * (rhythm?.period ?? 0) + LONGEST_UNHINTED);
    if (Number(spell) * stepCost(world) > search.stepping.whole * SHARE_WORTH_SKIPPING) {
      const landed = yield* search.jump(world, spell);
      if (!landed) break;
      history.skipTo((world = landed));
    }
  }

  const spreading = spreadsSteadily(search, world, history.recent);
  // A breeder may need far longer than the trace to show itself.
  return spreading ?? (yield* growsQuadratically(search, 1024)) ?? { verdict: unknown(search) };
}
