import { oriented } from '../../rules/orientations.ts';
import { behaviourOf, symmetriesOf, type Rule } from '../../rules/rule.ts';
import { inReadingOrder, isShifted } from '../objects/tracked-cells.ts';
import type { Phase } from './phases.ts';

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
