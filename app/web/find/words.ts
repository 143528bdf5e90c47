import type { BoxSymmetry, FindProblem } from '../../../domain/find/index.ts';
import { nameOfRule } from '../../../domain/rules/index.ts';
import { excerpt, msg, type Message } from '../../../domain/text/index.ts';

export const SYMMETRY_NAMES: Record<BoxSymmetry, Message> = {
  'left-right': msg('Mirrored left to right'),
  'top-bottom': msg('Mirrored top to bottom'),
  diagonal: msg('Mirrored in the diagonal ╲'),
  antidiagonal: msg('Mirrored in the diagonal ╱'),
  'half-turn': msg('A half turn'),
  'quarter-turn': msg('A quarter turn'),
  'both-axes': msg('Mirrored in both axes'),
  'both-diagonals': msg('Mirrored in both diagonals'),
  full: msg('Four mirrors'),
  'glide-left-right': msg('A glide, left to right'),
  'glide-top-bottom': msg('A glide, top to bottom'),
  'glide-diagonal': msg('A glide in the diagonal ╲'),
  'glide-antidiagonal': msg('A glide in the diagonal ╱'),
};

/** For the middle of a sentence. */
export const quotedSymmetry = (symmetry: BoxSymmetry): Message =>
  msg('“{name}”', { name: SYMMETRY_NAMES[symmetry] });

const stepsOf = ({ dx, dy }: FindProblem) => ({
  cells: Math.max(Math.abs(dx), Math.abs(dy)),
  aside: Math.min(Math.abs(dx), Math.abs(dy)),
});

export function titleOf(problem: FindProblem): Message {
  const values = { ...stepsOf(problem), period: problem.period };
  const { cells, aside, period } = values;
  if (cells === 0)
    return period === 1 ? msg('A still life') : msg('An oscillator of period {period}', values);
  if (aside === 0)
    return msg(
      'A ship that moves {cells} {cells|cell|cells} in {period} {period|generation|generations}',
      values,
    );
  return aside === cells
    ? msg(
        'A ship that moves {cells} {cells|cell|cells} diagonally in {period} {period|generation|generations}',
        values,
      )
    : msg('A ship that moves {cells} by {aside} in {period} {period|generation|generations}', values);
}

/** The speed or the period as enthusiasts write it, such as 2c/5 or p3. */
export function shorthandOf(problem: FindProblem): string {
  const { cells, aside } = stepsOf(problem);
  if (cells === 0) return `p${problem.period}`;
  const move = aside > 0 && aside < cells ? `(${cells},${aside})` : cells > 1 ? cells : '';
  return `${move}c/${problem.period}`;
}

/** All that is asked beyond the title. */
export function conditionsOf(problem: FindProblem): (Message | string)[] {
  const { rule, width, height, symmetry, maxCells, known = [], count = 1, smallest } = problem;
  return [
    nameOfRule(rule.notation) ?? excerpt(rule.notation),
    width !== undefined && (height ? `${width}×${height}` : msg('Width {width}', { width })),
    symmetry && SYMMETRY_NAMES[symmetry],
    maxCells !== undefined && msg('At most {cells} {cells|cell|cells}', { cells: maxCells }),
    known.length > 0 && msg('{count} known {count|cell|cells}', { count: known.length }),
    count > 1 && msg('Up to {count} {count|answer|answers}', { count }),
    smallest && msg('The smallest'),
  ].flatMap((condition) => condition || []);
}
