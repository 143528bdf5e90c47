import { advance, trace } from '../engine/advance.ts';
import type { Census } from '../fate/census/census.ts';
import { takeCensus } from '../fate/census/take-census.ts';
import { Separator, type LifeObject, type Separation } from '../fate/objects/separate.ts';
import { progressionOf } from '../fate/plane/progression.ts';
import type { LinearGrowth } from '../fate/verdict.ts';
import { Budget, finished } from '../fate/work.ts';
import { population, type PlaneWorld } from '../world/world.ts';

const FIRST_STAGE = 128;
const LAST_GENERATION = 2 ** 18;
/** The periods of growth that must have passed, so that the rest of the soup has burnt out. */
const STEADY_PERIODS = 3;
const SHORTEST_STEADY = 96;
const SHORTEST_WATCH = 32;
/** In generations of one cell. */
const SEPARATING = 2 ** 24;

/** The soup soon after nothing but its steady growth is left going on. */
function onceSteady(soup: PlaneWorld, { rate }: LinearGrowth): PlaneWorld {
  const populations = [Number(population(soup))];
  let world = soup;
  while (populations.length < LAST_GENERATION) {
    const traced = trace(world, Math.max(FIRST_STAGE, populations.length >> 4));
    world = traced.world;
    for (const count of traced.populations) populations.push(count);
    const progression = progressionOf(populations);
    if (!progression || Math.abs(progression.gain / progression.period - rate) > 1e-9) continue;
    if (progression.length >= Math.max(SHORTEST_STEADY, STEADY_PERIODS * progression.period)) break;
  }
  return world;
}

/** The parts that repeat on their own, after a watch in which whatever the engine touches is joined to it. */
function finishedObjects(world: PlaneWorld, watch: number): Separation | null {
  const separator = Separator.of(world, new Budget(SEPARATING));
  if (!separator || !finished(separator.run(watch))) return null;
  const { objects } = finished(separator.split(watch, Infinity));
  return { rule: separator.stepper.rule, generation: separator.generation, objects };
}

const trajectoryKey = ({ area, period, dx, dy }: LifeObject) =>
  [...Object.values(area), period, dx, dy].join();

/**
 * The objects of a soup that grows linearly, with those that it has made by the time its growth is steady. Each must
 * come through two watches unchanged, which leaves out what the engine has yet to finish.
 */
export function ashOf(soup: PlaneWorld, growth: LinearGrowth): Census | null {
  const world = onceSteady(soup, growth);
  const affordable = Math.floor(SEPARATING / 4 / Number(population(world)));
  const watch = Math.max(SHORTEST_WATCH, Math.min(growth.period, affordable));
  const first = finishedObjects(world, watch);
  const second = first && finishedObjects(advance(world, watch), watch);
  if (!second) return null;
  const lasting = new Set(second.objects.map(trajectoryKey));
  const objects = first.objects.filter((object) => lasting.has(trajectoryKey(object)));
  return finished(takeCensus({ ...first, objects }, true));
}
