export { alignedWith, clearArea, copyArea, nudgedOnto, stamp } from './areas.ts';
export { checkBoardSize } from './board-size.ts';
export { changesBetween, withChanges, type Changes } from './changes.ts';
export { setCells, treeUnderRule, withRuleAndTopology, withTopology } from './edit.ts';
export { parseGeneration } from './generation-text.ts';
export { generationCount } from './generation.ts';
export type { JoinedPair } from './joined-boards.ts';
export { pasted, type PasteMode } from './paste.ts';
export { resizedWorld, shiftOnto } from './resize.ts';
export { ruleAndTopologyOf } from './rule-string.ts';
export { DEFAULT_DENSITY, randomWorld, soupGrid, type Soup } from './soup.ts';
export { stripArea, stripOf, type Strip } from './strip.ts';
export {
  boardSide,
  finiteTopology,
  MAX_BOARD_SIDE,
  parseTopologySuffix,
  PLANE,
  sameTopology,
  topologySuffix,
  validTopology,
  type FiniteTopology,
  type Topology,
} from './topology.ts';
export { turnedCells } from './turn.ts';
export {
  boardArea,
  boundingBox,
  cellAt,
  cellsOf,
  emptyWorld,
  fillsWhenEmpty,
  isPlane,
  liveLayer,
  neighboursOf,
  occupiedBox,
  occupiedCount,
  parityOf,
  population,
  sameCells,
  sameWorld,
  sizeInBytes,
  treeOf,
  usableArea,
  worldOfTree,
  type PlaneWorld,
  type World,
} from './world.ts';
