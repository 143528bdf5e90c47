// The kernels of rules that are decision diagrams, or can be made into one.
import { treeOfMarked } from '../rules/marked/diagram.ts';
import { isMarkedRule } from '../rules/marked/marked.ts';
import type { Rule } from '../rules/rule.ts';
import { isTreeRule, type TreeRule } from '../rules/tree.ts';
import type { World } from '../world/world.ts';
import type { BoardEngine, HashLifeEngine, Kernel } from './engine.ts';
import { fallbackBoard } from './fallback/board.ts';
import { fallbackHashLife } from './fallback/hashlife.ts';
import { treeStepper } from './fallback/tree-stepper.ts';
import { simdPlane } from './simd/plane.ts';
import { simdTreeStepper } from './simd/tree-stepper.ts';
import { suitsHashLife } from './suits-hashlife.ts';

const hasDiagram = ({ rule }: World) => isTreeRule(rule) || isMarkedRule(rule);
const diagramForHashLife = (world: World) => hasDiagram(world) && suitsHashLife(world);

const asTree = (rule: Rule) => (isMarkedRule(rule) ? treeOfMarked(rule) : (rule as TreeRule));
const plainStepper = (rule: Rule) => treeStepper(asTree(rule));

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
    accepts: diagramForHashLife,
    needsWebAssembly: true,
    create: (rule, makeRoom, limit) => simdPlane(asTree(rule), makeRoom, limit),
  },
  { name: 'tree HashLife', accepts: diagramForHashLife, create: fallbackHashLife(plainStepper) },
];
