// The first kernel that accepts a world runs it, so each list goes from the fastest to the most general.
import { isBlockRule, type BlockRule } from '../rules/block.ts';
import type { World } from '../world/world.ts';
import type { BoardEngine, HashLifeEngine, Kernel, SteppingEngine } from './engine.ts';
import { fallbackBoard } from './fallback/board.ts';
import { circuitStepper } from './fallback/circuit-stepper.ts';
import { withHalo } from './fallback/halo-stepper.ts';
import { fallbackHashLife } from './fallback/hashlife.ts';
import { referencePlane, referenceStepper } from './fallback/reference.ts';
import { OTHER_KERNELS } from './other-kernels.ts';
import { simdBoard } from './simd/board.ts';
import { simdPlane } from './simd/plane.ts';
import { suitsHashLife } from './suits-hashlife.ts';

const anyWorld = () => true;
const anyBlockRule = ({ rule }: World) => isBlockRule(rule);
const blockRuleForHashLife = (world: World) => isBlockRule(world.rule) && suitsHashLife(world);

export const BOARD_KERNELS: Kernel<BoardEngine>[] = [
  { name: 'SIMD board', accepts: anyBlockRule, needsWebAssembly: true, create: simdBoard },
  {
    name: 'circuit board',
    accepts: anyBlockRule,
    create: fallbackBoard((rule: BlockRule) => withHalo(circuitStepper(rule))),
  },
  { name: 'reference board', accepts: anyWorld, create: fallbackBoard(referenceStepper) },
];

export const PLANE_KERNELS: Kernel<HashLifeEngine | SteppingEngine>[] = [
  { name: 'SIMD plane', accepts: blockRuleForHashLife, needsWebAssembly: true, create: simdPlane },
  { name: 'circuit HashLife', accepts: blockRuleForHashLife, create: fallbackHashLife(circuitStepper) },
  { name: 'reference HashLife', accepts: suitsHashLife, create: fallbackHashLife(referenceStepper) },
  { name: 'reference plane', accepts: anyWorld, create: referencePlane },
];

function addKernels({ board, plane }: typeof OTHER_KERNELS) {
  BOARD_KERNELS.unshift(...board);
  PLANE_KERNELS.unshift(...plane);
}

// The site's pages fetch them later, to keep their first load small. Until then, the reference kernels stand in.
if (!import.meta.env.PETRI_SITE) addKernels(OTHER_KERNELS);

let fetching: Promise<void> | undefined;

/** Settles once every form has its fast kernels. */
export async function fetchOtherKernels(): Promise<void> {
  if (!import.meta.env.PETRI_SITE) return;
  fetching ??= import('./other-kernels.ts').then((fetched) => addKernels(fetched.OTHER_KERNELS));
  await fetching;
}
