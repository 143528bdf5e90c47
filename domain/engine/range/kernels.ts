import { isRangeRule } from '../../rules/range.ts';
import type { World } from '../../world/world.ts';
import type { BoardEngine, Kernel, SteppingEngine } from '../engine.ts';
import { plainAdder } from './adder.ts';
import { rangeBoard } from './board.ts';
import { rangePlane } from './plane.ts';
import { simdAdder } from './simd-adder.ts';

const onAnyBoard = ({ rule }: World) => isRangeRule(rule);
const onWholePlane = ({ rule, topology }: World) => isRangeRule(rule) && !topology.surface;

export const RANGE_BOARD_KERNELS: readonly Kernel<BoardEngine>[] = [
  { name: 'SIMD range board', accepts: onAnyBoard, needsWebAssembly: true, create: rangeBoard(simdAdder) },
  { name: 'plain range board', accepts: onAnyBoard, create: rangeBoard(plainAdder) },
];

export const RANGE_PLANE_KERNELS: readonly Kernel<SteppingEngine>[] = [
  { name: 'SIMD range plane', accepts: onWholePlane, needsWebAssembly: true, create: rangePlane(simdAdder) },
  { name: 'plain range plane', accepts: onWholePlane, create: rangePlane(plainAdder) },
];
