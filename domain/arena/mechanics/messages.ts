import type { Arena, ArenaMessage } from '../state/arena.ts';
import { clamp } from '../state/geometry.ts';
import { cleanName } from '../state/names.ts';
import { generateFood } from './food.ts';
import { eject, point, split } from './launch.ts';
import type { MutableArena } from './mutable.ts';
import { clearanceIn, join } from './spawning.ts';

/** The form that a replay stores exactly: a pointer is whole and inside the walls. */
function normalised(message: ArenaMessage, size: number): ArenaMessage | null {
  if (message.type === 'join') return { ...message, name: cleanName(message.name) };
  if (message.type !== 'move') return message;
  const x = clamp(Math.round(message.x), 0, size);
  const y = clamp(Math.round(message.y), 0, size);
  return Number.isNaN(x + y) ? null : { type: 'move', player: message.player, x, y };
}

/** Puts messages at the end of the one queue. The next tick handles them. */
export function post(arena: Arena, messages: readonly ArenaMessage[]): Arena {
  const queue = arena.queue.slice();
  for (const message of messages) {
    const accepted = normalised(message, arena.settings.size);
    if (accepted) queue.push(accepted);
  }
  return { ...arena, queue };
}

/** Empties the queue, strictly in order. A player who is dead or unknown can only join or leave. */
export function handleQueue(arena: MutableArena, before: Arena): void {
  const clearance = clearanceIn(before);
  for (const message of arena.queue) {
    if (message.type === 'food') generateFood(arena);
    else if (message.type === 'join') join(arena, message.player, message.name, clearance);
    else if (message.type === 'leave') arena.players = arena.players.without(message.player);
    else {
      const player = arena.players.get(message.player);
      if (!player || player.death) continue;
      if (message.type === 'move') point(player, message.x, message.y);
      else if (message.type === 'split') split(arena, player);
      else eject(arena, player);
    }
  }
  arena.queue = [];
}
