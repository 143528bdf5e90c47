// An instance serves one rule, and either finite boards or the plane. `../kernel/instance.ts` describes these exports.
export {
  boardCells,
  boardMark,
  boardPitch,
  openBoard,
  planeBytes,
  prepareBoard,
  stepBoard,
  traceBoard,
} from './board';
export { leap } from './hashlife';
export { openNodes, rootLevel, tileBytes } from './nodes';
export { fetched } from './table';
export { tracedHashes, tracedPopulations } from './trace';
export { activeTiles, gatherTiles, spreadTiles, stepTiles, tileWork } from './tiles';
export { branchCount, leafCount, loadTree, stageTree, storeTree } from './transfer';
