import type { Pattern } from '../../../../domain/formats/pattern.ts';
import { boardArea, boundingBox, isPlane, population } from '../../../../domain/life/world.ts';
import type { Snapshot } from '../../../../hooks/store/state.ts';

/** What becomes of a pasted pattern: it replaces the board, lands in its middle, or hovers for placing. */
export function landingOf(
  { world: pasted, declaresRule }: Pattern,
  { start, world }: Snapshot,
  justCopied: boolean,
): 'alone' | 'middle' | 'hover' {
  const [size, board] = [boundingBox(pasted), boardArea(world)];
  if (!size) return 'alone';
  if (justCopied) return 'hover';
  const otherRule = declaresRule && pasted.rule.notation !== world.rule.notation;
  const tooLarge = board && (size.width > board.width || size.height > board.height);
  if (start.soup || otherRule || !isPlane(pasted) || tooLarge) return 'alone';
  return population(world) === 0n ? 'middle' : 'hover';
}
