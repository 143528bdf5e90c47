export { readHaul, writeHaul } from './haul-file.ts';
export {
  emptyHaul,
  mergeHauls,
  requireSameSearch,
  summedRows,
  type Haul,
  type HaulRow,
  type SoupGrowth,
  type SoupRecord,
} from './haul.ts';
export { kindOfCode, objectWorld } from './objects.ts';
export { addedSamples, densitySoupWorld, sampleDensity, type DensitySample } from './portrait.ts';
export { distinctSoups, rangesLeft, SOUP_LIMIT, soupsIn, validRange, type SoupRange } from './ranges.ts';
export { searchRange } from './search.ts';
export { requireSearchable, requireSymmetry, searchableRule } from './searchable.ts';
export { sightingIn, type Sighting } from './ending.ts';
export { soupWorld, worldOfCells } from './soup.ts';
export { SYMMETRIES, symmetryOf, type Symmetry } from './symmetry.ts';
