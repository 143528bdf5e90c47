import fc from 'fast-check';
import { stencilOf, weightSums } from '../../domain/rules/range/shapes.ts';

export const SHAPES = Array.from('MNC2BD+X*#HA3LG');

const digits = (length, from) =>
  fc.array(fc.constantFrom(...from), { minLength: length, maxLength: length }).map((all) => all.join(''));

/** The shape as `stencilOf` takes it, and what may follow it in a rule string. */
function neighbourhoods(range, states) {
  const places = (2 * range + 1) ** 2;
  const lattice = fc.constantFrom('', 'H', 'L');
  const weights = fc.oneof(digits(places, '01123579A'), digits(2 * places, '00127A'));
  const byState = fc.oneof(
    lattice,
    digits(states, '00129F').map((all) => `,${all}`),
  );
  return fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...SHAPES), fc.constant('')) },
    fc.tuple(
      weights.map((all) => `W${all}`),
      byState,
    ),
    fc.tuple(
      digits((places - 1) / 4, '0137BDEF').map((all) => `@${all}`),
      lattice,
    ),
  );
}

/** Counts are shares of the greatest, so that a soup both gains and loses cells. */
const shares = fc.array(fc.tuple(fc.nat(60), fc.nat(25)), { minLength: 1, maxLength: 3 });

/** Rule strings in HROT notation, of every neighbourhood. */
export const rangeRules = (ranges) =>
  fc.tuple(fc.constantFrom(...ranges), fc.constantFrom(2, 2, 3, 4, 6)).chain(([range, states]) =>
    fc.tuple(neighbourhoods(range, states), shares, shares).map(([[shape, rest], survival, birth]) => {
      const most = Math.max(0, weightSums(stencilOf({ shape, range })).positive - 1);
      const isWeightless = /^,0*$/.test(rest);
      const count = (share) => (isWeightless ? 0 : Math.floor((most * share) / 100));
      const list = (spans) => spans.map(([low, width]) => `${count(low)}-${count(low + width)}`).join();
      return `R${range},C${states},S${list(survival)},B${list(birth)},N${shape}${rest}`;
    }),
  );
