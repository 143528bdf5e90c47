// A form, a family and two surfaces that exist only in tests. Each is added as a real one is, by an entry in a list.
import { modulo } from '../../domain/cells/arithmetic.ts';
import { FAMILIES } from '../../domain/rules/notation.ts';
import { FORMS } from '../../domain/rules/rule.ts';
import { msg } from '../../domain/text/message.ts';
import { SURFACES } from '../../domain/world/edges/surfaces.ts';
import { finiteTopology } from '../../domain/world/topology.ts';

export const TOY_COLOUR = 0x123456;

/**
 * A live cell moves `reach` cells east in each generation, turning from state 1 to 3 or back, and leaves state 2 behind
 * as a marking. With `down` it moves one cell south as well, which its name does not show.
 */
export const toyRule = (reach, down = 0) => ({
  notation: `Toy${reach}`,
  states: 4,
  form: 'toy',
  reach,
  down,
});

FORMS.set('toy', {
  isValid: ({ reach }) => Number.isInteger(reach),
  behaviour: ({ reach, down }) => ({
    id: `toy ${reach} ${down}`,
    lattice: 'square',
    reach,
    neighbours: () => [[-reach, -down]],
    next: (state, [behind]) => (behind % 2 ? 4 - behind : state && 2),
    hasSymmetry: (orientation) => {
      const { x, y } = orientation({ x: reach, y: down });
      return x === reach && y === down;
    },
    emptyStaysEmpty: true,
    live: 'odd',
    hasDyingStates: false,
    stateName: (state) => msg(`Toy state ${state}`),
    stateColour: (state) => (state === 3 ? TOY_COLOUR : undefined),
  }),
});

FAMILIES.push((text) => (/^Toy\d$/.test(text) ? toyRule(Number(text[3])) : null));

/** `:M8,4`: the left and right edges are joined upside down, and the top and bottom are walls. */
SURFACES.set('möbius', {
  read(suffix) {
    const [, width, height] = /^M(.*),(.*)$/.exec(suffix) ?? [];
    return width ? { ...finiteTopology('torus', width, height), surface: { name: 'möbius' } } : null;
  },
  write: ({ width, height }) => `M${width},${height}`,
  cellAt(topology, { x, y }) {
    const [width, height] = [BigInt(topology.width), BigInt(topology.height)];
    if (y < 0n || y >= height) return null;
    return { x: modulo(x, width), y: modulo(x, 2n * width) < width ? y : height - 1n - y };
  },
});

/** `:U5`: a tube that is endless downwards. */
SURFACES.set('tube', {
  read: (suffix) =>
    /^U\d$/.test(suffix) ? { kind: 'plane', surface: { name: 'tube', width: Number(suffix[1]) } } : null,
  write: ({ surface }) => `U${surface.width}`,
  cellAt: ({ surface }, { x, y }) => ({ x: modulo(x, BigInt(surface.width)), y }),
});
