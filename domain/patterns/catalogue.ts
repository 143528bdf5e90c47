import { CIRCUITS } from './entries/circuits.ts';
import { GROWTH } from './entries/growth.ts';
import { GUNS } from './entries/guns.ts';
import { METHUSELAHS } from './entries/methuselahs.ts';
import { OSCILLATORS } from './entries/oscillators.ts';
import { OTHER_RULES } from './entries/other-rules.ts';
import { PUFFERS } from './entries/puffers.ts';
import { SHOWPIECES } from './entries/showpieces.ts';
import { SPACESHIPS } from './entries/spaceships.ts';
import { STILL_LIFES } from './entries/still-lifes.ts';
import { SYNTHESES } from './entries/syntheses.ts';
import type { Entry, Listing, ShelfId, WrittenEntry } from './entry.ts';

const WRITTEN: readonly [ShelfId, readonly WrittenEntry[]][] = [
  ['still-lifes', STILL_LIFES],
  ['oscillators', OSCILLATORS],
  ['spaceships', SPACESHIPS],
  ['methuselahs', METHUSELAHS],
  ['guns', GUNS],
  ['puffers', PUFFERS],
  ['growth', GROWTH],
  ['circuits', CIRCUITS],
  ['syntheses', SYNTHESES],
  ['other-rules', SHOWPIECES],
  ['other-rules', OTHER_RULES],
];

/** The entries that have a sentence written for them. The rest of the library is in `collection.ts`. */
export const ENTRIES: readonly Entry[] = /* @__PURE__ */ WRITTEN.flatMap(([shelf, entries]) =>
  entries.map((entry) => ({ ...entry, shelf })),
);

/** Lower case and without accents or apostrophes, so that `Kok’s` and `koks` are one word. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('&', ' and ')
    .replaceAll('×', 'x');

/** Only the letters and digits. */
export const nameKey = (text: string): string => folded(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The keys of all that an entry answers to. */
export const namesOf = ({ id, name, aliases = [] }: Listing): string[] => [id, name, ...aliases].map(nameKey);

/** By id, name or alias, whatever the case, spaces and punctuation. */
export function findAmong<T extends Listing>(listings: readonly T[], nameOrId: string): T | undefined {
  const wanted = nameKey(nameOrId);
  return listings.find(({ id }) => id === nameOrId) ?? listings.find((one) => namesOf(one).includes(wanted));
}

/** A written entry. */
export const findEntry = (nameOrId: string): Entry | undefined => findAmong(ENTRIES, nameOrId);
