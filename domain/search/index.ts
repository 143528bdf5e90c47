export { readHaul, writeHaul } from './haul-file.ts';
export {
  emptyHaul,
  mergeHauls,
  requireSameSearch,
  type Haul,
  type HaulRow,
  type SoupGrowth,
  type SoupRecord,
} from './haul.ts';
export { kindOfCode, objectWorld } from './objects.ts';
export { densitySoupWorld, PortraitSweep, type DensitySample, type Portrait } from './portrait.ts';
export { distinctSoups, rangesLeft, SOUP_LIMIT, soupsIn, validRange, type SoupRange } from './ranges.ts';
export { searchRange } from './search.ts';
export { requireSearchable, requireSymmetry, searchableRule } from './searchable.ts';
export { sightingIn, type Sighting } from './ending.ts';
export { soupWorld, worldOfCells } from './soup.ts';
export {
  CSV_HEADER,
  csvLineOf,
  fieldsOfCsvLine,
  layoutOfHeader,
  rowsAsCsv,
  type CsvLayout,
} from './sweep/csv.ts';
export {
  EDGES,
  requireRunnable,
  runCount,
  runsOf,
  type Edges,
  type Run,
  type SweepPlan,
} from './sweep/plan.ts';
export { endingOf, resultOfRun, type SweepRow } from './sweep/row.ts';
export { SYMMETRIES, symmetryOf, type Symmetry } from './symmetry.ts';
