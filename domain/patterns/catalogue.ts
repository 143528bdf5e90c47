import { msg, type Message } from '../text/message.ts';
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
import type { Entry } from './entry.ts';

// A link to an entry fetches this file alone.
export { openingOf } from './opening.ts';

export interface Shelf {
  readonly title: Message;
  readonly about: Message;
  readonly entries: readonly Entry[];
}

export const CATEGORIES: readonly Shelf[] = [
  {
    title: msg('Still lifes'),
    about: msg('Shapes in which no cell is born and none dies.'),
    entries: STILL_LIFES,
  },
  {
    title: msg('Oscillators'),
    about: msg('They return to the same shape in the same place, again and again.'),
    entries: OSCILLATORS,
  },
  {
    title: msg('Spaceships'),
    about: msg('They return to the same shape in a new place. The speed c is one cell a generation.'),
    entries: SPACESHIPS,
  },
  {
    title: msg('Methuselahs'),
    about: msg('Small beginnings that take many generations to settle.'),
    entries: METHUSELAHS,
  },
  { title: msg('Guns'), about: msg('They stay in place and fire gliders for ever.'), entries: GUNS },
  {
    title: msg('Puffers and rakes'),
    about: msg('A puffer travels and leaves debris behind; a rake leaves spaceships.'),
    entries: PUFFERS,
  },
  {
    title: msg('Endless growth'),
    about: msg('More ways to grow without limit, some of them faster and faster.'),
    entries: GROWTH,
  },
  {
    title: msg('Circuits'),
    about: msg('Reflectors, eaters and conduits: still lifes that steer a signal and are left unharmed.'),
    entries: CIRCUITS,
  },
  {
    title: msg('Syntheses'),
    about: msg('Gliders that collide to build an object.'),
    entries: SYNTHESES,
  },
  {
    title: msg('Other rules'),
    about: msg('Change the rule, and different things live. Opening one of these sets its rule.'),
    entries: [...SHOWPIECES, ...OTHER_RULES],
  },
];

export const ENTRIES: readonly Entry[] = /* @__PURE__ */ CATEGORIES.flatMap(({ entries }) => entries);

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
export const namesOf = ({ id, name, aliases = [] }: Entry): string[] => [id, name, ...aliases].map(nameKey);

/** By id, name or alias, whatever the case, spaces and punctuation. */
export function findEntry(nameOrId: string): Entry | undefined {
  const wanted = nameKey(nameOrId);
  return ENTRIES.find((entry) => namesOf(entry).includes(wanted));
}

const FIRST_STEPS = [
  'glider',
  'blinker',
  'block',
  'pulsar',
  'lightweight-spaceship',
  'pentadecathlon',
  'gosper-glider-gun',
  'r-pentomino',
  'diehard',
  'acorn',
  'puffer-2',
  'max',
];

export const START_HERE: Shelf = {
  title: msg('Start here'),
  about: msg('The classics. Choose one to read about it and put it on the board.'),
  entries: /* @__PURE__ */ FIRST_STEPS.map((id) => ENTRIES.find((entry) => entry.id === id)!),
};
