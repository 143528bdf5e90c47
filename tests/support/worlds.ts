import fc from 'fast-check';
import { setCells } from '../../domain/world/edit.ts';
import { PLANE, ruleAndTopologyOf } from '../../domain/world/topology.ts';
import { boardArea, boundingBox, cellAt, emptyWorld, liveCells } from '../../domain/world/world.ts';

/** A world from a picture such as `.O./..O/OOO`; digits stand for states. The rule may carry `:T` or `:P`. */
export function worldOf(picture, notation = 'B3/S23', left = 0n, top = 0n) {
  const { rule, topology = PLANE } = ruleAndTopologyOf(notation);
  const byState = new Map();
  for (const [y, row] of picture.split('/').entries()) {
    for (const [x, mark] of row.split('').entries()) {
      if (mark === '.') continue;
      const state = mark === 'O' ? 1 : Number(mark);
      if (!byState.has(state)) byState.set(state, []);
      byState.get(state).push({ x: BigInt(left) + BigInt(x), y: BigInt(top) + BigInt(y) });
    }
  }
  return [...byState].reduce(
    (world, [state, cells]) => setCells(world, cells, state),
    emptyWorld(rule, topology),
  );
}

/** The inverse of `worldOf`: a finite board whole, or the bounding box on the plane. */
export function pictureOf(world) {
  const area = boardArea(world) ?? boundingBox(world);
  if (!area) return '';
  const mark = (x, y) => {
    const { state } = cellAt(world, area.x + BigInt(x), area.y + BigInt(y));
    return ['.', 'O'][state] ?? state;
  };
  const row = (y) => Array.from({ length: Number(area.width) }, (_, x) => mark(x, y)).join('');
  return Array.from({ length: Number(area.height) }, (_, y) => row(y)).join('/');
}

/** Cells as sorted text, for comparisons whose failures can be read. */
export const listed = (cells) => Array.from(cells, ({ x, y, state }) => `${x},${y}:${state}`).sort();
export const cellsOf = (world) => listed(liveCells(world));

/** Property tests are seeded, so a failure in CI can be repeated. */
export const check = (property: fc.IProperty<unknown>, numRuns = 100) => fc.assert(property, { numRuns });

export const GLIDER = '.O./..O/OOO';
