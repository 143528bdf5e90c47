// The objects of a haul, and the way from a code back to its cells.
import type { CensusRow } from '../fate/census/census.ts';
import { withNames } from '../fate/census/library-names.ts';
import { cellsOfSpelling } from '../formats/apgcode.ts';
import type { Rule } from '../rules/rule.ts';
import type { PlaneWorld } from '../world/world.ts';
import type { Haul } from './haul.ts';
import { worldOfCells } from './soup.ts';

/** How many of one object a soup, or a part of it, leaves. */
export interface ObjectCount {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
}

const KINDS = { s: 'still life', p: 'oscillator', q: 'spaceship' } as const;

/** The rows must come from the plane, where every object has a code. */
export const countsOfRows = (rows: readonly CensusRow[]): ObjectCount[] =>
  rows.map(({ apgcode, name, count }) => ({ apgcode: apgcode!, name: name ?? null, count }));

/** With the library's names, which a haul from an earlier release lacks as well. */
export const withNamedRows = (haul: Haul, rule: Rule): Haul => ({
  ...haul,
  census: haul.census.map((row) => withNames(row, rule)),
});

/** What a code's prefix says. */
export function kindOfCode(apgcode: string): Pick<CensusRow, 'kind' | 'period'> {
  const [, letter, number] = /([spq])(\d+)/.exec(apgcode)!;
  return { kind: KINDS[letter as keyof typeof KINDS], period: letter === 's' ? 1 : Number(number) };
}

/** An object on the plane. Null if it is too large for its code to hold it, or if that came damaged in a file. */
export function objectWorld(rule: Rule, apgcode: string): PlaneWorld | null {
  const cells = apgcode.startsWith('x') && cellsOfSpelling(apgcode.slice(apgcode.indexOf('_') + 1), rule);
  return cells && cells.length > 0 ? worldOfCells(rule, cells) : null;
}
