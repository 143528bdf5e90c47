// Investigator. States 0 and 1 follow the plain rule; the others are fixtures that never move, and that act on the
// cells beside them.
import { ALIVE, DEAD, isIn, setOf, type CellState } from '../../cells/cell.ts';
import { msg } from '../../text/message.ts';
import type { Extension } from './marked.ts';

export const KILLERS = /* @__PURE__ */ setOf(2, 3, 6, 7, 14, 16);
export const EGGS = /* @__PURE__ */ setOf(8, 9, 12, 13, 14);
const CATALYSTS = /* @__PURE__ */ setOf(15, 16);
const ALWAYS_COUNTED = /* @__PURE__ */ setOf(1, 2, 4, 6, 8, 10, 12, 15, 16);
const COUNTED_FOR_BIRTH = ALWAYS_COUNTED | /* @__PURE__ */ setOf(17, 19);
const COUNTED_FOR_SURVIVAL = ALWAYS_COUNTED | /* @__PURE__ */ setOf(18, 20);
/** These change places with each other in every generation. */
const PARTNERS: Readonly<Record<CellState, CellState>> = {
  6: 7,
  7: 6,
  10: 11,
  11: 10,
  12: 13,
  13: 12,
  19: 20,
  20: 19,
};

/** Beside a catalyst, a birth needs an ordinary live cell too. */
export const lacksPartner = (near: number): boolean => (near & CATALYSTS) !== 0 && !isIn(near, ALIVE);

/** The lowest state of a kind, if any of that kind is near. */
const firstOf = (kind: number, near: number) => (near & kind ? kind & -kind : 0);

export const INVESTIGATOR: Extension = {
  states: [
    [msg('Dead')],
    [msg('Alive')],
    [msg('Killer, on'), 0x15aabf],
    [msg('Killer, off'), 0xe5484d],
    [msg('Always on'), 0xffffff],
    [msg('Always off'), 0x6b7280],
    [msg('Blinking killer, on'), 0xd6409f],
    [msg('Blinking killer, off'), 0x862e9c],
    [msg('Egg, on'), 0xf2c200],
    [msg('Egg, off'), 0xb08900],
    [msg('Blinking, on'), 0x74b816],
    [msg('Blinking, off'), 0x3f6f21],
    [msg('Blinking egg, on'), 0xfd8c2e],
    [msg('Blinking egg, off'), 0xb8500a],
    [msg('Inverter'), 0x4c6ef5],
    [msg('Catalyst'), 0xb0b7c3],
    [msg('Catalyst and killer'), 0x8b8074],
    [msg('On for births'), 0xf59ac0],
    [msg('On for survival'), 0xa61e6a],
    [msg('Blinking, on for births'), 0x6fb7c4],
    [msg('Blinking, on for survival'), 0x1b6f80],
  ],
  live: 'nonzero',
  trails: [],
  counted: (state) => (state === ALIVE ? COUNTED_FOR_SURVIVAL : COUNTED_FOR_BIRTH),
  next(state, near, lives) {
    if (state > ALIVE) return PARTNERS[state] ?? state;
    if (state === ALIVE) return lives && !(near & KILLERS) ? ALIVE : DEAD;
    return near & EGGS || (lives && !lacksPartner(near)) ? ALIVE : DEAD;
  },
  simplified(state, near) {
    if (state === ALIVE) return firstOf(KILLERS, near);
    return state === DEAD ? firstOf(EGGS, near) | firstOf(CATALYSTS, near) | (near & (1 << ALIVE)) : 0;
  },
};
