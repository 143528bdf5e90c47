// The objects of a haul, and the way from a code back to its cells.
import { ALIVE } from '../cells/cell.ts';
import { advance } from '../engine/advance.ts';
import type { CensusRow } from '../fate/census/census.ts';
import { cycleBetween } from '../fate/cycle.ts';
import { TrackedStepper } from '../fate/objects/tracked-step.ts';
import { inReadingOrder, type TrackedCell } from '../fate/objects/tracked-cells.ts';
import { decodeWechsler, leastWechsler, wechslerOf } from '../formats/wechsler.ts';
import type { BlockRule } from '../rules/block.ts';
import type { Rule } from '../rules/rule.ts';
import { render } from '../text/message.ts';
import { PLANE } from '../world/topology.ts';
import type { PlaneWorld } from '../world/world.ts';
import { worldOfCells } from './soup.ts';
import type { SmallPoint } from '../cells/geometry.ts';

/** How many of one object a soup, or a part of it, leaves. */
export interface ObjectCount {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
}

export type ObjectCell = SmallPoint & { readonly state: number };

const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7];
const KINDS = { s: 'still life', p: 'oscillator', q: 'spaceship' } as const;
/** An object is tried in each orientation only up to this period, since a code from a file can claim any. */
const LONGEST_PERIOD_TRIED = 2 ** 14;

function turned(cells: readonly ObjectCell[], orientation: number): TrackedCell[] {
  return inReadingOrder(
    cells.map(({ x, y, state }) => {
      const [across, down] = [orientation & 1 ? -x : x, orientation & 2 ? -y : y];
      return orientation & 4
        ? { x: down, y: across, state, part: 0 }
        : { x: across, y: down, state, part: 0 };
    }),
  );
}

const digitsPerState = ({ states }: Rule) => (states > 36 ? 2 : 1);

/** An apgcode holds no states, so one for dying cells has a third part: each cell's state, in reading order. */
function codeWithStates({ picture, period, kind }: CensusRow, rule: BlockRule): string {
  const stepper = new TrackedStepper(rule, PLANE);
  const phases = [turned(picture.cells, 0)];
  while (phases.length < period) phases.push(stepper.step(phases.at(-1)!));
  const outline = leastWechsler(phases);
  const states = phases
    .flatMap((phase) => ORIENTATIONS.map((orientation) => turned(phase, orientation)))
    .filter((cells) => wechslerOf(cells) === outline)
    .map((cells) =>
      cells.map(({ state }) => state.toString(36).padStart(digitsPerState(rule), '0')).join(''),
    );
  return `x${kind === 'spaceship' ? 'q' : 'p'}${period}_${outline}_${states.sort()[0]}`;
}

export const codeOfRow = (row: CensusRow, rule: BlockRule): string =>
  row.apgcode ?? codeWithStates(row, rule);

export const countsOfRows = (rows: readonly CensusRow[], rule: BlockRule): ObjectCount[] =>
  rows.map((row) => ({
    apgcode: codeOfRow(row, rule),
    name: row.name ? render(row.name) : null,
    count: row.count,
  }));

/** What a code's prefix says. */
export function kindOfCode(apgcode: string): Pick<CensusRow, 'kind' | 'period'> {
  const [, letter, number] = /([spq])(\d+)/.exec(apgcode)!;
  return { kind: KINDS[letter as keyof typeof KINDS], period: letter === 's' ? 1 : Number(number) };
}

/** An object's cells, counted from its top left. An oversized object's code holds none. */
function cellsOfCode(rule: Rule, apgcode: string): ObjectCell[] {
  const [prefix, outline = '', states] = apgcode.split('_');
  if (prefix === 'ov') return [];
  const digits = digitsPerState(rule);
  return inReadingOrder(decodeWechsler(outline)).map(({ x, y }, i) => {
    const state = states ? parseInt(states.slice(i * digits, (i + 1) * digits), 36) : ALIVE;
    return { x, y, state: state < rule.states ? state : ALIVE };
  });
}

/** An object on the plane, turned so that it works even under a rule that is not isotropic. Null if oversized. */
export function objectWorld(rule: Rule, apgcode: string): PlaneWorld | null {
  const cells = cellsOfCode(rule, apgcode);
  if (cells.length === 0) return null;
  const { period } = kindOfCode(apgcode);
  const worldAt = (orientation: number) => worldOfCells(rule, turned(cells, orientation));
  const repeats = (world: PlaneWorld) =>
    period > LONGEST_PERIOD_TRIED || cycleBetween(world, advance(world, period));
  return worldAt(ORIENTATIONS.find((orientation) => repeats(worldAt(orientation))) ?? 0);
}
