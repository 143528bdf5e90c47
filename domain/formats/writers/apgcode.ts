import { advance } from '../../engine/advance.ts';
import { bornFromNothing, hasMarkings } from '../../rules/rule.ts';
import { plainRuleOf } from '../../rules/marked/marked.ts';
import { alignedWith } from '../../world/areas.ts';
import { withRule } from '../../world/edit.ts';
import { PLANE } from '../../world/topology.ts';
import {
  boundingBox,
  isPlane,
  liveCells,
  parityOf,
  population,
  rulesInTurn,
  treeOf,
  worldOfTree,
  type World,
} from '../../world/world.ts';
import { ORIGIN } from '../../cells/geometry.ts';
import { sameTree } from '../../cells/tree/quadtree.ts';
import { atOrigin, translated } from '../../cells/tree/transform.ts';
import { msg, type Message } from '../../text/message.ts';
import { refuse } from '../../text/problem.ts';
import { leastSpelling, prefixOf } from '../apgcode.ts';

const LIMITS = { period: 4096, side: 1024, cells: 10_000 };

const isSmall = (world: World) => {
  const box = boundingBox(world);
  return box && box.width <= LIMITS.side && box.height <= LIMITS.side && population(world) <= LIMITS.cells;
};

const cellsOf = (world: World) =>
  Array.from(liveCells(world), ({ x, y, state }) => ({ x: Number(x), y: Number(y), state }));

/** Without its markings, by itself on the plane, and with its corner at the origin or as near as triangles allow. */
function alone(marked: World): World {
  const world = hasMarkings(marked.rule) ? withRule(marked, plainRuleOf(marked.rule)) : marked;
  const corner = alignedWith(world.rule, boundingBox(world) ?? ORIGIN, ORIGIN);
  return worldOfTree(world.rule, PLANE, translated(atOrigin(treeOf(world)), corner), world.generation);
}

/** Under B0 the odd generations are inverted, and a code that spelt one would open as something else. */
const isAsCodesOpen = (world: World) => parityOf(world) === 0n;

/** A code names a periodic object, so the cells are run on the plane until they repeat. */
export function writeApgcode(world: World): string {
  if (population(world) === 0n) return 'xs0_0\n';
  if (bornFromNothing(world.rule) && !isPlane(world))
    refuse(msg('Under B0, only an object on the plane has an apgcode. Use RLE.'));
  const start = alone(world);
  const corner = boundingBox(start)!;
  const phases: World[] = [];
  for (let phase = start; phases.length < LIMITS.period && isSmall(phase);) {
    phases.push(phase);
    phase = advance(phase);
    if (population(phase) !== population(start) || phases.length % rulesInTurn(start).length !== 0) continue;
    if (!sameTree(treeOf(alone(phase)), treeOf(start))) continue;
    const { x, y } = boundingBox(phase)!;
    const cycle = { period: phases.length, dx: Number(x - corner.x), dy: Number(y - corner.y) };
    const spelling = leastSpelling(phases.filter(isAsCodesOpen).map(cellsOf), start.rule);
    return `x${prefixOf(cycle, Number(population(start)))}_${spelling}\n`;
  }
  return refuse(
    msg(
      'Only a still life, oscillator or spaceship has an apgcode, up to period {period}, {cells} cells and {side} cells a side. Use RLE.',
      LIMITS,
    ),
  );
}

/** The canonical code spells one phase in one orientation, which need not be the world's. */
export function apgcodeChanges(world: World, text: string): Message[] {
  if (population(world) === 0n) return [];
  const start = alone(world);
  const asItLies = leastSpelling([cellsOf(start)], start.rule, [(cell) => cell]);
  if (isAsCodesOpen(start) && text.slice(text.indexOf('_') + 1).trim() === asItLies) return [];
  return [msg('An apgcode names the object, so it will open in another phase or direction. RLE keeps them.')];
}
