// The kernels of rules that are decision diagrams, or can be made into one.
import { treeOfMarked } from '../rules/marked/diagram.ts';
import { isMarkedRule } from '../rules/marked/marked.ts';
import { bornFromNothing, type Rule } from '../rules/rule.ts';
import { isTreeRule, type TreeRule } from '../rules/tree.ts';
import type { World } from '../world/world.ts';
import type { BoardEngine, HashLifeEngine, Kernel } from './engine.ts';
import { fallbackBoard } from './fallback/board.ts';
import { fallbackHashLife } from './fallback/hashlife.ts';
import { treeStepper } from './fallback/tree-stepper.ts';
import { simdPlane } from './simd/plane.ts';
import { simdTreeStepper } from './simd/tree-stepper.ts';

const hasDiagram = ({ rule }: World) => isTreeRule(rule) || isMarkedRule(rule);
const suitsHashLife = (world: World) =>
  hasDiagram(world) && !bornFromNothing(world.rule) && !world.topology.surface;

const asTree = (rule: Rule) => (isMarkedRule(rule) ? treeOfMarked(rule) : (rule as TreeRule));
const plainStepper = (rule: Rule) => treeStepper(asTree(rule));

/** Measured on LifeSuper, whose look-ups go through nine levels of a large diagram. */
const MARKED_TILE_COST = 5;

/** The same engine, telling the scheduler that its tiles cost this many times what it counts. */
function withDearerTiles(engine: HashLifeEngine, factor: number): HashLifeEngine {
  const tiles = engine.tiles!;
  return {
    ...engine,
    tiles: {
      get work() {
        return tiles.work * factor;
      },
      get rate() {
        return tiles.rate * factor;
      },
      get size() {
        return tiles.size;
      },
      spread: (most, counting) => tiles.spread(most, counting),
      step: (generations, budget, populations) => tiles.step(generations, budget / factor, populations),
      sample: (most) => tiles.sample(most) * factor,
    },
  };
}

export const TREE_BOARD_KERNELS: readonly Kernel<BoardEngine>[] = [
  {
    name: 'SIMD tree board',
    accepts: hasDiagram,
    needsWebAssembly: true,
    create: (rule, makeRoom) => fallbackBoard(() => simdTreeStepper(asTree(rule), makeRoom))(rule),
  },
  { name: 'tree board', accepts: hasDiagram, create: fallbackBoard(plainStepper) },
];

export const TREE_PLANE_KERNELS: readonly Kernel<HashLifeEngine>[] = [
  {
    name: 'SIMD tree plane',
    accepts: suitsHashLife,
    needsWebAssembly: true,
    create(rule, makeRoom, limit) {
      const engine = simdPlane(asTree(rule), makeRoom, limit);
      return isMarkedRule(rule) ? withDearerTiles(engine, MARKED_TILE_COST) : engine;
    },
  },
  { name: 'tree HashLife', accepts: suitsHashLife, create: fallbackHashLife(plainStepper) },
];
