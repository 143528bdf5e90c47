// History and Super. Odd states are alive and even ones dead, so the plain rule decides the lowest bit and the rest
// is a marking. The one exception is the wall, which never lives and kills what touches it.
import { countBits, lowestBit } from '../../cells/arithmetic.ts';
import { ALIVE, DEAD, isIn, setOf, type CellState } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import type { Extension, StateLook } from './marked.ts';

export const WALL = 6;
const TRAIL = 2;
const MARKED_ALIVE = 3;
const MARKED_DEAD = 4;
const ALIVE_FROM_START = 5;
const STOP_ALIVE = 7;
const STOP_DEAD = 8;
export const FIRST_WITHOUT_TRAIL = 13;
export const VANISHING_LABEL = 14;
const REMOVABLE_LABEL = 16;
const HIDDEN_LABEL = 24;
const FIRST_CYCLING_LABEL = 18;
/** Each of these labels turns into the other state when that is beside it. */
const CYCLING_LABELS: Readonly<Record<CellState, CellState>> = { 18: 22, 20: 18, 22: 20 };

const ODD_STATES = 0x2aaaaaa;
const PLAIN_PARENTS = /* @__PURE__ */ setOf(ALIVE, ALIVE_FROM_START);
const WITH_OWN_TRAIL = /* @__PURE__ */ setOf(9, 11);
const TWO_WITHOUT_TRAIL = /* @__PURE__ */ setOf(13, 15);
/** For each label, the other labels that it responds to. */
const WATCHED_LABELS: Readonly<Record<CellState, number>> = {
  16: 1 << 14,
  18: 1 << 22,
  20: 1 << 18,
  22: 1 << 20,
  24: (1 << 14) | (1 << 18),
};

const isOdd = (state: CellState) => state % 2 === 1;

/** The colour that a newborn cell takes from the set of its live neighbours' states. */
function inherited(parents: number): CellState {
  if (parents & PLAIN_PARENTS) return ALIVE;
  const only = (set: number, otherwise: CellState) => (countBits(set) === 1 ? lowestBit(set) : otherwise);
  if (parents & WITH_OWN_TRAIL) return only(parents & ~(1 << STOP_ALIVE), ALIVE);
  if (parents === 1 << STOP_ALIVE) return FIRST_WITHOUT_TRAIL;
  if (parents >> FIRST_WITHOUT_TRAIL === 0) return ALIVE;
  return only(parents & ~(1 << MARKED_ALIVE), isIn(parents, MARKED_ALIVE) ? ALIVE : FIRST_WITHOUT_TRAIL);
}

function born(state: CellState, near: number): CellState {
  if (state === MARKED_DEAD) return MARKED_ALIVE;
  return state === STOP_DEAD ? STOP_ALIVE : inherited(near & ODD_STATES);
}

function died(state: CellState): CellState {
  if (state === ALIVE_FROM_START) return MARKED_DEAD;
  return state < FIRST_WITHOUT_TRAIL ? state + 1 : DEAD;
}

function stayedDead(state: CellState, near: number): CellState {
  if (state === VANISHING_LABEL) return DEAD;
  const touched = near & (ODD_STATES | (1 << VANISHING_LABEL));
  if (state === REMOVABLE_LABEL && touched) return VANISHING_LABEL;
  if (state === HIDDEN_LABEL && (touched || isIn(near, FIRST_CYCLING_LABEL))) return FIRST_CYCLING_LABEL;
  const following = CYCLING_LABELS[state];
  return following && isIn(near, following) ? following : state;
}

/** Beside a wall, these states are wiped out altogether. */
export const isFragile = (state: CellState): boolean =>
  state === STOP_ALIVE || state === STOP_DEAD || state >= FIRST_WITHOUT_TRAIL;

function next(state: CellState, near: number, lives: boolean): CellState {
  if (state === WALL) return WALL;
  if (isIn(near, WALL) && isFragile(state)) return DEAD;
  if (isOdd(state)) return lives && !isIn(near, WALL) ? state : died(state);
  return lives ? born(state, near) : stayedDead(state, near);
}

/** One set in place of all the sets of parents that give the same child, whichever others join them. */
function simplifiedParents(parents: number): number {
  if (countBits(parents) < 2) return parents;
  const child = inherited(parents);
  if (child === ALIVE) return 1 << ALIVE;
  return child === FIRST_WITHOUT_TRAIL && !isIn(parents, MARKED_ALIVE) ? TWO_WITHOUT_TRAIL : parents;
}

function simplified(state: CellState, near: number): number {
  const wall = near & (1 << WALL);
  if (isOdd(state) || (wall && isFragile(state))) return wall;
  if (state === WALL || state === MARKED_DEAD || state === STOP_DEAD) return 0;
  const labels = near & (WATCHED_LABELS[state] ?? 0);
  return labels | simplifiedParents(near & ODD_STATES);
}

const behaviour = { live: 'odd', counted: () => ODD_STATES, next, simplified } as const;

const HISTORY_STATES: readonly StateLook[] = [
  [msg('Dead')],
  [msg('Alive')],
  [msg('Trail'), 0x4c6ef5],
  [msg('Marked, alive'), 0xd6409f],
  [msg('Marked, dead'), 0xe5484d],
  [msg('Alive from the start'), 0xe0a100],
  [msg('Wall'), 0x7d8590],
];

const withoutTrail = (number: number, colour: number): StateLook => [
  msg('Alive, no trail {number}', { number }),
  colour,
];

export const HISTORY: Extension = { ...behaviour, states: HISTORY_STATES, trails: [TRAIL, MARKED_DEAD] };

export const SUPER: Extension = {
  ...behaviour,
  states: [
    ...HISTORY_STATES,
    [msg('Trail stop, alive'), 0xae3ec9],
    [msg('Trail stop, dead'), 0x7048e8],
    [msg('Alive, trail {number}', { number: 2 }), 0x1c9be6],
    [msg('Trail {number}', { number: 2 }), 0x1c9be6],
    [msg('Alive, trail {number}', { number: 3 }), 0x5c940d],
    [msg('Trail {number}', { number: 3 }), 0x5c940d],
    withoutTrail(1, 0xffffff),
    [msg('Vanishing label'), 0xff6347],
    withoutTrail(2, 0xfa8072),
    [msg('Removable label'), 0xc2777a],
    withoutTrail(3, 0xf08c00),
    [msg('Cycling label {number}', { number: 1 }), 0xc4a468],
    withoutTrail(4, 0x15c2d6),
    [msg('Cycling label {number}', { number: 2 }), 0xa0a8b4],
    withoutTrail(5, 0x9ac11f),
    [msg('Cycling label {number}', { number: 3 }), 0xe89ab0],
    withoutTrail(6, 0x2fc94e),
    [msg('Hidden label'), 0x7d8590],
    withoutTrail(7, 0xf0206e),
  ],
  trails: [TRAIL, MARKED_DEAD, STOP_DEAD, 10, 12, HIDDEN_LABEL],
};
