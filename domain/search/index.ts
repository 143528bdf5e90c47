export { readHaul, writeHaul } from './haul-file.ts';
export {
  emptyHaul,
  mergeHauls,
  requireSameSearch,
  type Haul,
  type SoupGrowth,
  type SoupRecord,
} from './haul.ts';
export { kindOfCode } from './objects.ts';
export { rangesLeft, SOUP_LIMIT, soupsIn, validRange, type SoupRange } from './ranges.ts';
export { searchRange } from './search.ts';
export { requireSearchable, searchableRule } from './searchable.ts';
export { symmetryOf, type Symmetry } from './symmetry.ts';
