// What every cell in sight is about to do.
import { ALIVE, DEAD, type CellState } from '../cells/cell.ts';
import { contains, isOddCell } from '../cells/geometry.ts';
import { looksAt } from '../rules/explain.ts';
import { behaviourOf, nextState, type Rule } from '../rules/rule.ts';
import { stripOf } from '../world/edges/strip.ts';
import { boardArea, cellsOf, type World } from '../world/world.ts';
import { neighbourStates, rasterise, type Raster } from './raster.ts';

/** Each has a value for every cell of a raster. */
export interface Outlook {
  /** Live neighbours. */
  readonly counts: Uint16Array;
  readonly isAlive: Uint8Array;
  readonly willBeAlive: Uint8Array;
}

/** More neighbours than this, over all cells, cannot be counted within a frame or two. */
const MOST_VISITS = 1_000_000;

function livingUnder(rule: Rule): (state: CellState) => boolean {
  const { hasDyingStates, live } = behaviourOf(rule);
  if (hasDyingStates) return (state) => state === ALIVE;
  return live === 'odd' ? (state) => state % 2 === 1 : (state) => state !== DEAD;
}

/** For a raster of single cells that lies on the board. Null if that is too much work. */
export function outlookOf(world: World, { x, y, columns, rows }: Raster): Outlook | null {
  const { rule } = world;
  const { reach, neighbours } = behaviourOf(rule);
  if (columns * rows * neighbours(false).length > MOST_VISITS) return null;
  const lives = livingUnder(rule);
  const margin = BigInt(reach);
  const stride = columns + 2 * reach;
  const around = { x: x - margin, y: y - margin, columns: stride, rows: rows + 2 * reach, shrink: 0 };
  const states = rasterise(cellsOf(world), around);
  const steps = [false, true].map((odd) => neighbours(odd).map(([dx, dy]) => dy * stride + dx));
  const isCounted = neighbours(false).map((_, place) => looksAt(rule, place));
  const board = boardArea(world);
  const inner = board && {
    x: margin,
    y: margin,
    width: board.width - 2n * margin,
    height: board.height - 2n * margin,
  };
  const size = columns * rows;
  const outlook = {
    counts: new Uint16Array(size),
    isAlive: new Uint8Array(size),
    willBeAlive: new Uint8Array(size),
  };
  for (let at = 0; at < size; at++) {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const cell = { x: x + BigInt(column), y: y + BigInt(row) };
    const centre = (row + reach) * stride + column + reach;
    const seesEdge = inner ? !contains(inner, cell) : Boolean(stripOf(world.topology));
    const near = seesEdge
      ? neighbourStates(world, cell)
      : steps[Number(isOddCell(cell))]!.map((step) => states[centre + step]!);
    outlook.counts[at] = near.filter((state, place) => isCounted[place] && lives(state)).length;
    outlook.isAlive[at] = Number(lives(states[centre]!));
    outlook.willBeAlive[at] = Number(lives(nextState(rule, states[centre]!, near)));
  }
  return outlook;
}
