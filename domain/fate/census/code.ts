import { leastSpelling, prefixOf } from '../../formats/apgcode.ts';
import { behaviourOf, type Rule } from '../../rules/rule.ts';
import type { Orbit } from '../objects/orbit.ts';
import type { Extent } from '../objects/tracked-cells.ts';

/** Encoding an object costs its area in every phase; past this it is called oversized, as Catagolue does. */
const LARGEST_ENCODED = 2 ** 21;

/** An orbit's apgcode, over the phases that it holds. */
export function codeOf(orbit: Orbit, rule: Rule): string {
  const { phases, extents } = orbit;
  const prefix = prefixOf(orbit, phases[0]!.length);
  // A row of hexagons or triangles lies along a diagonal once it is turned.
  const areaOf = ({ width, height }: Extent) =>
    behaviourOf(rule).lattice === 'square' ? width * height : (width + height) ** 2;
  const area = extents.reduce((sum, extent) => sum + areaOf(extent), 0);
  return area > LARGEST_ENCODED ? `ov_${prefix}` : `x${prefix}_${leastSpelling(phases, rule)}`;
}
