import type { Lattice } from '../../rules/rule.ts';
import { inReadingOrder, isShifted, type TrackedCell } from '../objects/tracked-cells.ts';
import type { Phase } from './phases.ts';

type Move = (x: number, y: number) => readonly [x: number, y: number];

/** A lattice's least rotation, how many of them make a full turn, and one reflection. */
const SYMMETRIES: Record<Lattice, { rotate: Move; turns: number; reflect: Move }> = {
  square: { rotate: (x, y) => [-y, x], turns: 4, reflect: (x, y) => [y, x] },
  hexagonal: { rotate: (x, y) => [x - y, x], turns: 6, reflect: (x, y) => [y, x] },
  // Only the turns that keep triangles in their rows.
  triangular: { rotate: (x, y) => [-x, -y], turns: 2, reflect: (x, y) => [-x, y] },
};

const moved = (phase: Phase, move: Move): TrackedCell[] =>
  inReadingOrder(
    phase.map((cell) => {
      const [x, y] = move(cell.x, cell.y);
      return { ...cell, x, y };
    }),
  );

/** A phase in every rotation and reflection, itself first. */
export function orientationsOf(phase: Phase, lattice: Lattice): Phase[] {
  const { rotate, turns, reflect } = SYMMETRIES[lattice];
  const rotations = [phase];
  while (rotations.length < turns) rotations.push(moved(rotations.at(-1)!, rotate));
  return [...rotations, ...rotations.map((rotation) => moved(rotation, reflect))];
}

const sameShape = (a: Phase, b: Phase) =>
  a.length === b.length && (a.length === 0 || isShifted(a, b, a[0]!.x - b[0]!.x, a[0]!.y - b[0]!.y));

export function modOf(phases: readonly Phase[], lattice: Lattice): number {
  if (phases.length === 1) return 1;
  const starts = orientationsOf(phases[0]!, lattice);
  const mod = phases.findIndex((phase, i) => i > 0 && starts.some((start) => sameShape(phase, start)));
  return mod < 0 ? phases.length : mod;
}
