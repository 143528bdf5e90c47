export { CATEGORIES, ENTRIES, findEntry, folded, START_HERE, type Shelf } from './catalogue.ts';
export { describeClaim } from './claim.ts';
export type { Entry } from './entry.ts';
export { miniatureOf, openingOf, speedFor, worldOfEntry } from './opening.ts';
export { searchCatalogue } from './search.ts';
