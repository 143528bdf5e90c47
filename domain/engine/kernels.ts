// The first kernel that accepts a world runs it, so each list goes from the fastest to the most general.
import { isBlockRule, type BlockRule } from '../rules/block.ts';
import type { World } from '../world/world.ts';
import type { BoardEngine, HashLifeEngine, Kernel, SteppingEngine } from './engine.ts';
import { fallbackBoard } from './fallback/board.ts';
import { circuitStepper } from './fallback/circuit-stepper.ts';
import { withHalo } from './fallback/halo-stepper.ts';
import { fallbackHashLife } from './fallback/hashlife.ts';
import { referencePlane, referenceStepper } from './fallback/reference.ts';
import { RANGE_BOARD_KERNELS, RANGE_PLANE_KERNELS } from './range/kernels.ts';
import { simdBoard } from './simd/board.ts';
import { simdPlane } from './simd/plane.ts';
import { suitsHashLife } from './suits-hashlife.ts';
import { TREE_BOARD_KERNELS, TREE_PLANE_KERNELS } from './tree-kernels.ts';

const anyWorld = () => true;
const anyBlockRule = ({ rule }: World) => isBlockRule(rule);
const blockRuleForHashLife = (world: World) => isBlockRule(world.rule) && suitsHashLife(world);

export const BOARD_KERNELS: readonly Kernel<BoardEngine>[] = [
  ...RANGE_BOARD_KERNELS,
  ...TREE_BOARD_KERNELS,
  { name: 'SIMD board', accepts: anyBlockRule, needsWebAssembly: true, create: simdBoard },
  {
    name: 'circuit board',
    accepts: anyBlockRule,
    create: fallbackBoard((rule: BlockRule) => withHalo(circuitStepper(rule))),
  },
  { name: 'reference board', accepts: anyWorld, create: fallbackBoard(referenceStepper) },
];

export const PLANE_KERNELS: readonly Kernel<HashLifeEngine | SteppingEngine>[] = [
  ...RANGE_PLANE_KERNELS,
  ...TREE_PLANE_KERNELS,
  { name: 'SIMD plane', accepts: blockRuleForHashLife, needsWebAssembly: true, create: simdPlane },
  { name: 'circuit HashLife', accepts: blockRuleForHashLife, create: fallbackHashLife(circuitStepper) },
  { name: 'reference HashLife', accepts: suitsHashLife, create: fallbackHashLife(referenceStepper) },
  { name: 'reference plane', accepts: anyWorld, create: referencePlane },
];
