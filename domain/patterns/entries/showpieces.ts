import { msg } from '../../text/message.ts';
import type { WrittenEntry } from '../entry.ts';

/** Beyond two states, eight neighbours and plain edges. */
export const SHOWPIECES: readonly WrittenEntry[] = [
  {
    id: 'wireworld-clock',
    name: 'WireWorld clock',
    rule: 'WireWorld',
    cells: '.BA2C$C4.6CBA8CB$.4C!',
    claim: { kind: 'repeats', period: 10 },
    about: msg('One electron circles a loop of ten cells, and sends another down the wire on every lap.'),
  },
  {
    id: 'wireworld-diode',
    name: 'WireWorld diode',
    rule: 'WireWorld',
    cells: '.BAC8.2C$C3.5CBA2C.3CBA4C$.3C8.2C3$.BAC8.2C$C3.5CBAC.10C$.3C8.2C!',
    claim: { kind: 'repeats', period: 8 },
    about: msg(
      'The upper diode lets every electron through. The lower one faces the other way, and stops them all.',
    ),
  },
  {
    id: 'wireworld-adder',
    name: 'WireWorld adder',
    aliases: ['Half adder'],
    rule: 'WireWorld',
    cells:
      '22.4CBA$21.C6.C$21.C7.C$21.C8.C.10C$.12CBAC5.C9.C$C15.9C5.3C$.CAB12C9.C5.C$24.4C3.C$24.C2.10CBA3C$24.4C$.4CBA9C9.C$C15.9C$.CAB12C!',
    claim: { kind: 'repeats', period: 32 },
    about: msg(
      'The two loops feed it 0+0, 1+0, 0+1 and 1+1 in turn. The lower wire carries the ones of each sum, and the upper wire the twos.',
    ),
  },
  {
    id: 'langtons-ant',
    name: 'Langton’s ant',
    aliases: ['Highway'],
    rule: 'Langtons-Ant',
    // One letter is too little to be recognised as RLE.
    cells: 'x = 1, y = 1\nB!',
    claim: { kind: 'grows', cells: 12, period: 104, from: 10_000 },
    about: msg(
      'It turns right on an empty square and left on a marked one, and flips each. After about 10,000 steps of wandering, it builds a highway.',
    ),
    discoverer: 'Christopher Langton',
    year: 1986,
  },
  {
    id: 'bosco',
    name: 'Bosco',
    rule: 'R5,C0,M1,S34..58,B34..45,NM',
    cells: '4b2o$2b6o$b2o3b4o$bo4b4o$2o4b4o$b2o3b4o$b9o$2b7o$2b6o$3b4o!',
    claim: { kind: 'repeats', period: 166 },
    about: msg(
      'Each cell counts 120 neighbours. This blob sets off like a ship, bursts, and comes back the way it went.',
    ),
    discoverer: 'Kellie Evans',
  },
  {
    id: 'klein-bottle-glider',
    name: 'Glider on a Klein bottle',
    cells: '5$5bo$6bo$4b3o!',
    board: 'K20*,20',
    claim: { kind: 'repeats', period: 160 },
    about: msg(
      'The top and bottom edges are joined with a twist, so the glider comes back as its mirror image. It needs two laps to get home.',
    ),
  },
];
