import { sameRule } from '../../../../domain/rules/index.ts';
import type { Pattern } from '../../../../domain/formats/index.ts';
import { hasScript } from '../../../../domain/view/index.ts';
import { occupiedBox, isPlane, occupiedCount, usableArea } from '../../../../domain/world/index.ts';
import type { Snapshot } from '../../../../hooks/store/index.ts';

/** What becomes of a pasted pattern: it replaces the board, is centred on it, or floats for placing. */
export function pasteModeOf(
  { world: pasted, declaresRule, comments }: Pattern,
  { start, world }: Snapshot,
  justCopied: boolean,
): 'replace' | 'centre' | 'float' {
  const [size, board] = [occupiedBox(pasted), usableArea(world)];
  if (!size) return 'replace';
  if (justCopied) return 'float';
  const otherRule = declaresRule && !sameRule(pasted.rule, world.rule);
  const tooLarge = board && (size.width > board.width || size.height > board.height);
  if (start.soup || otherRule || !isPlane(pasted) || tooLarge) return 'replace';
  if (occupiedCount(world) > 0n) return 'float';
  // Centring would move the cells from under a script's labels.
  return hasScript(comments) ? 'replace' : 'centre';
}
