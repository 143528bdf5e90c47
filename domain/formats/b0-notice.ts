import { isBlockRule } from '../rules/block.ts';
import { bornFromNothing } from '../rules/rule.ts';
import { msg, type Message } from '../text/message.ts';
import { isPlane, rulesInTurn, type World } from '../world/world.ts';

/** What a person should know about how a world under B0 is shown; null if nothing. */
export function b0Notice(world: World): Message | null {
  const { rule } = world;
  if (!bornFromNothing(rule)) return null;
  if (isPlane(world)) {
    return rulesInTurn(world).length > 1
      ? msg(
          'Under B0 empty space flashes. As in Golly, odd generations are shown inverted, so the background stays dead.',
        )
      : msg(
          'Under this B0 rule empty space is alive for ever. As in Golly, the cells are shown inverted: those you see are the dead ones.',
        );
  }
  return isBlockRule(rule) && rule.table[511]
    ? msg(
        'Golly shows a B0 rule with S8 inverted. On a finite board Petri takes the cells as written, so the pattern may run differently.',
      )
    : msg(
        'Golly may store the cells of a B0 rule inverted. Petri takes them as written, so the pattern may run differently.',
      );
}
