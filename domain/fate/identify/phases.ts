import { ALIVE } from '../../cells/cell.ts';
import { ORIGIN, type Point } from '../../cells/geometry.ts';
import { advance } from '../../engine/advance.ts';
import { oriented } from '../../rules/orientations.ts';
import { behaviourOf, hasMarkings, symmetriesOf, type Rule } from '../../rules/rule.ts';
import { liveCells, type World } from '../../world/world.ts';
import { inReadingOrder, isShifted, type TrackedCell } from '../objects/tracked-cells.ts';
import type { Work } from '../work.ts';

export type Phase = readonly TrackedCell[];

/** Coordinates within a phase stay below this, so that two of them fit in one number. */
export const PHASE_LIMIT = 2 ** 25;

export const placeKey = (x: number, y: number): number => y * 4 * PHASE_LIMIT + x;

/** A world's live cells, counted from `origin`. Markings play no part, so a marked cell is simply alive. */
export function phaseOf(world: World, origin: Point = ORIGIN): TrackedCell[] {
  const marked = hasMarkings(world.rule);
  return inReadingOrder(
    Array.from(liveCells(world), ({ x, y, state }) => ({
      x: Number(x - origin.x),
      y: Number(y - origin.y),
      state: marked ? ALIVE : state,
      part: 0,
    })),
  );
}

/** The world's own generation and those after it, `count` in all. */
export function* phasesOf(start: World, origin: Point, count: number): Work<Phase[]> {
  const phases = [phaseOf(start, origin)];
  for (let world = start; phases.length < count;) {
    world = advance(world);
    phases.push(phaseOf(world, origin));
    yield;
  }
  return phases;
}

function sameShape(a: Phase, b: Phase, rule: Rule): boolean {
  if (a.length !== b.length || a.length === 0) return a.length === b.length;
  const [dx, dy] = [a[0]!.x - b[0]!.x, a[0]!.y - b[0]!.y];
  const turnsOver = behaviourOf(rule).lattice === 'triangular' && (dx + dy) % 2 !== 0;
  return !turnsOver && isShifted(a, b, dx, dy);
}

/** Only every `stride`th generation is stepped by the same rule as the first, and so can be its image. */
export function modOf(phases: readonly Phase[], rule: Rule, stride: number): number {
  if (phases.length === 1) return 1;
  const starts = symmetriesOf(rule).map((orientation) => inReadingOrder(oriented(phases[0]!, orientation)));
  const isImage = (phase: Phase) => starts.some((start) => sameShape(phase, start, rule));
  const mod = phases.findIndex((phase, i) => i > 0 && i % stride === 0 && isImage(phase));
  return mod < 0 ? phases.length : mod;
}
