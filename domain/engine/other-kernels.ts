// The kernels of every form but the 3×3 block. Each list goes from the fastest to the most general.
import { RANGE_BOARD_KERNELS, RANGE_PLANE_KERNELS } from './range/kernels.ts';
import { TREE_BOARD_KERNELS, TREE_PLANE_KERNELS } from './tree-kernels.ts';

export const OTHER_KERNELS = {
  board: [...RANGE_BOARD_KERNELS, ...TREE_BOARD_KERNELS],
  plane: [...RANGE_PLANE_KERNELS, ...TREE_PLANE_KERNELS],
};
