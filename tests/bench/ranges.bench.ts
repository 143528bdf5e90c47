import { advance } from '../../domain/engine/advance.ts';
import { ruleOf } from '../../domain/rules/notation.ts';
import { randomWorld } from '../../domain/world/soup.ts';
import { bestOf, sized } from './timing.ts';

const SIDE = sized(1024, 512);
const GENERATIONS = sized(8, 1);

/** Nanoseconds for each cell and generation, which do not depend on the cells. */
function timePerCell(shape, range) {
  const size = { width: SIDE, height: SIDE };
  const rule = ruleOf(`R${range},C0,S2-5,B3-4,N${shape}`);
  const world = randomWorld(rule, { kind: 'torus', ...size }, { seed: 1, density: 0.5, ...size });
  return (bestOf(3, () => advance(world, GENERATIONS)) * 1e6) / (GENERATIONS * SIDE ** 2);
}

export default function ranges() {
  const rows = Array.from('MNH*LC', (shape) => ({
    shape,
    ...Object.fromEntries(
      sized([5, 50, 250], [5]).map((range) => [`R${range}`, timePerCell(shape, range).toFixed(1)]),
    ),
  }));
  console.log(`Nanoseconds a cell on a ${SIDE}×${SIDE} torus`);
  console.table(rows);
}
