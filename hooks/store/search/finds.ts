import { kindOfCode, type Haul, type HaulRow } from '../../../domain/search/index.ts';

/** The first sighting of a rare object. */
export interface Find {
  readonly apgcode: string;
  /** How many soups had been searched without it. */
  readonly afterSoups: number;
  /** In milliseconds. */
  readonly at: number;
}

/** An object is rare if this many soups went by without it. */
const RARE_AFTER = 1000;
/** A find stays in the spotlight long enough to be looked at, and longer against a plainer one. */
const SHOWN_MS = { againstEqual: 8000, againstPlainer: 30_000 };

const INTEREST = { 'still life': 0, oscillator: 1, spaceship: 2 };
const interestOf = ({ apgcode }: { apgcode: string }) => INTEREST[kindOfCode(apgcode).kind];

/** The objects that are new in `after`, and rare. */
export function rareNewcomers(before: Haul, after: Haul): HaulRow[] {
  if (before.soups < RARE_AFTER) return [];
  const known = new Set(before.census.map(({ apgcode }) => apgcode));
  return after.census.filter(({ apgcode }) => !known.has(apgcode));
}

/** The find to show. In the first minutes new objects come faster than anyone could look at them. */
export function nextFind(
  shown: Find | null,
  newcomers: readonly HaulRow[],
  { afterSoups, at }: Omit<Find, 'apgcode'>,
): Find | null {
  const [best] = newcomers.toSorted((a, b) => interestOf(b) - interestOf(a));
  if (!best) return shown;
  const find = { apgcode: best.apgcode, afterSoups, at };
  if (!shown || interestOf(find) > interestOf(shown)) return find;
  const wait = interestOf(find) < interestOf(shown) ? SHOWN_MS.againstPlainer : SHOWN_MS.againstEqual;
  return at - shown.at >= wait ? find : shown;
}
