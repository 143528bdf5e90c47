import { msg, type Message } from '../text/message.ts';
import type { ShelfId } from './entry.ts';

export interface Shelf {
  readonly title: Message;
  readonly about: Message;
}

export const SHELVES: Readonly<Record<ShelfId, Shelf>> = {
  'still-lifes': { title: msg('Still lifes'), about: msg('Shapes in which no cell is born and none dies.') },
  oscillators: {
    title: msg('Oscillators'),
    about: msg('They return to the same shape in the same place, again and again.'),
  },
  spaceships: {
    title: msg('Spaceships'),
    about: msg('They return to the same shape in a new place. The speed c is one cell a generation.'),
  },
  methuselahs: {
    title: msg('Methuselahs'),
    about: msg('Small beginnings that take many generations to settle.'),
  },
  guns: { title: msg('Guns'), about: msg('They stay in place and fire gliders for ever.') },
  puffers: {
    title: msg('Puffers and rakes'),
    about: msg('A puffer travels and leaves debris behind; a rake leaves spaceships.'),
  },
  growth: {
    title: msg('Endless growth'),
    about: msg('More ways to grow without limit, some of them faster and faster.'),
  },
  circuits: {
    title: msg('Circuits'),
    about: msg('Reflectors, eaters and conduits: still lifes that steer a signal and are left unharmed.'),
  },
  syntheses: { title: msg('Syntheses'), about: msg('Gliders that collide to build an object.') },
  reactions: {
    title: msg('Reactions'),
    about: msg('Fuses, sparks, collisions, Gardens of Eden and other curiosities.'),
  },
  'other-rules': {
    title: msg('Other rules'),
    about: msg('Change the rule, and different things live. Opening one of these sets its rule.'),
  },
};

export const START_HERE: Shelf = {
  title: msg('Start here'),
  about: msg('The classics. Choose one to read about it and put it on the board.'),
};

/** The ids of what `START_HERE` holds. */
export const FIRST_STEPS = [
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
