import { plainRuleOf } from '../../rules/marked/marked.ts';
import type { World } from '../../world/world.ts';
import { isIsotropic } from '../identify/rule-range.ts';

/** Whether a ship that is rotated or reflected is known to fly in just the same way. */
export const canTurnShips = ({ rule }: World): boolean => isIsotropic(plainRuleOf(rule));
