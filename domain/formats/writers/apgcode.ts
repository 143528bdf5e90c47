import { advance } from '../../engine/advance.ts';
import { hasMarkings } from '../../rules/rule.ts';
import { plainRuleOf } from '../../rules/marked/marked.ts';
import { withRule } from '../../world/edit.ts';
import { PLANE } from '../../world/topology.ts';
import { boundingBox, liveCells, population, treeOf, worldOfTree, type World } from '../../world/world.ts';
import { treeFromCells } from '../../cells/tree/convert.ts';
import { ALIVE } from '../../cells/cell.ts';
import { sameTree } from '../../cells/tree/quadtree.ts';
import { atOrigin } from '../../cells/tree/transform.ts';
import { msg, type Message } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { decodeWechsler, leastWechsler } from '../wechsler.ts';

const LIMITS = { period: 4096, side: 1024, cells: 10_000 };

const isSmall = (world: World) => {
  const box = boundingBox(world);
  return box && box.width <= LIMITS.side && box.height <= LIMITS.side && population(world) <= LIMITS.cells;
};

const cellsOf = (world: World) =>
  Array.from(liveCells(world), ({ x, y }) => ({ x: Number(x), y: Number(y) }));

const flattened = (world: World) =>
  hasMarkings(world.rule) ? withRule(world, plainRuleOf(world.rule)) : world;

/** A code names a periodic object, so the cells are run on the plane until they repeat. */
export function writeApgcode(marked: World): string {
  const world = flattened(marked);
  if (world.rule.states > 2) refuse(msg('An apgcode holds only two states. Use RLE or Macrocell.'));
  if (population(world) === 0n) return 'xs0_0\n';
  const shape = atOrigin(treeOf(world));
  const start = worldOfTree(world.rule, PLANE, shape);
  const phases: World[] = [];
  for (let phase = start; phases.length < LIMITS.period && isSmall(phase);) {
    phases.push(phase);
    phase = advance(phase);
    if (population(phase) !== population(start) || !sameTree(atOrigin(treeOf(phase)), shape)) continue;
    const { x, y } = boundingBox(phase)!;
    const prefix =
      x || y ? `xq${phases.length}` : phases.length > 1 ? `xp${phases.length}` : `xs${population(start)}`;
    return `${prefix}_${leastWechsler(phases.map(cellsOf))}\n`;
  }
  return refuse(
    msg(
      'Only a still life, oscillator or spaceship has an apgcode, up to period {period}, {cells} cells and {side} cells a side. Use RLE.',
      LIMITS,
    ),
  );
}

/** The canonical code spells one phase in one orientation, which need not be the world's. */
export function apgcodeChanges(marked: World, text: string): Message[] {
  const world = flattened(marked);
  const spelt = decodeWechsler(text.slice(text.indexOf('_') + 1).trim());
  const cells = spelt.map(({ x, y }) => ({ x: BigInt(x), y: BigInt(y), state: ALIVE }));
  if (sameTree(atOrigin(treeFromCells(cells, 1)), atOrigin(treeOf(world)))) return [];
  return [msg('An apgcode names the object, so it will open in another phase or direction. RLE keeps them.')];
}
