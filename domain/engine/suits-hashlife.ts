import { behaviourOf, bornFromNothing } from '../rules/rule.ts';
import type { World } from '../world/world.ts';

/** HashLife needs space that is alike everywhere and at all times, and news that travels one cell a generation. */
export const suitsHashLife = ({ rule, topology }: World): boolean =>
  behaviourOf(rule).reach === 1 && !bornFromNothing(rule) && !topology.surface;
