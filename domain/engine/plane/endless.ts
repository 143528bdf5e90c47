// Chooses how a world without a finite board runs: as a plane or a strip, under its own rule or those that stand in for B0.
import { isBlockRule } from '../../rules/block/block.ts';
import type { Rule } from '../../rules/rule.ts';
import { stripOf } from '../../world/edges/strip.ts';
import { population, rulesInTurn, type PlaneWorld } from '../../world/world.ts';
import type { KeepGoing } from '../kernels/kernel.ts';
import { PAIR_KERNELS } from '../kernels/list.ts';
import { advancePlane, tracePlane } from './plane.ts';
import { advanceStrip, traceStrip } from './strip.ts';

/** For each result of `runAs`, the world that was really reached. A run carries on only from that very object. */
const originals = new WeakMap<PlaneWorld, PlaneWorld>();

/** Runs `other`, which has the same cells under other terms, and gives the result with the rule and clock of `world`. */
function runAs(
  world: PlaneWorld,
  other: PlaneWorld,
  run: (from: PlaneWorld) => PlaneWorld,
  generationsPerStep = 1n,
): PlaneWorld {
  const known = originals.get(world);
  const from = known?.rule === other.rule ? known : other;
  const reached = run(from);
  const generation = world.generation + (reached.generation - from.generation) * generationsPerStep;
  const result = generation === world.generation ? world : { ...world, tree: reached.tree, generation };
  originals.set(result, reached);
  return result;
}

/** The rules to run in place of B0. None if the kernel sees to that itself, as those of other forms do on the plane. */
function standIns(world: PlaneWorld): readonly Rule[] {
  const rules = rulesInTurn(world);
  return rules[0] !== world.rule && (isBlockRule(world.rule) || stripOf(world.topology)) ? rules : [];
}

const advanceDirectly = (world: PlaneWorld, generations: bigint, keepGoing: KeepGoing) =>
  (stripOf(world.topology) ? advanceStrip : advancePlane)(world, generations, keepGoing);

function takeTurn(world: PlaneWorld, rules: readonly Rule[]): PlaneWorld {
  const rule = rules[Number(world.generation % BigInt(rules.length))]!;
  return { ...advanceDirectly({ ...world, rule }, 1n, () => true), rule: world.rule };
}

function advanceInTurns(
  start: PlaneWorld,
  rules: readonly Rule[],
  generations: bigint,
  keepGoing: KeepGoing,
) {
  const goal = start.generation + generations;
  let world = start;
  do {
    const done = world.generation - start.generation;
    const pairs = (goal - world.generation) / 2n;
    if (pairs === 0n || world.generation % 2n === 1n || world.topology.surface) {
      world = takeTurn(world, rules);
      continue;
    }
    const pairsGoal = world.generation + 2n * pairs;
    const run = (from: PlaneWorld) =>
      advancePlane(from, pairs, (more) => keepGoing(done + 2n * more), PAIR_KERNELS);
    world = runAs(world, { ...world }, run, 2n);
    if (world.generation < pairsGoal) break;
  } while (world.generation < goal && keepGoing(world.generation - start.generation));
  return world;
}

export function advanceEndless(world: PlaneWorld, generations: bigint, keepGoing: KeepGoing): PlaneWorld {
  const rules = standIns(world);
  if (rules.length === 0) return advanceDirectly(world, generations, keepGoing);
  if (rules.length > 1) return advanceInTurns(world, rules, generations, keepGoing);
  return runAs(world, { ...world, rule: rules[0]! }, (from) => advanceDirectly(from, generations, keepGoing));
}

export function traceEndless(start: PlaneWorld, populations: Float64Array): PlaneWorld {
  const rules = standIns(start);
  if (rules.length <= 1) {
    const trace = stripOf(start.topology) ? traceStrip : tracePlane;
    return { ...trace({ ...start, rule: rules[0] ?? start.rule }, populations), rule: start.rule };
  }
  let world = start;
  for (let i = 0; i < populations.length; i++) {
    world = takeTurn(world, rules);
    populations[i] = Number(population(world));
  }
  return world;
}
