import { messagesOf, type Input } from '../match/match.ts';
import { post } from '../mechanics/messages.ts';
import { tick } from '../mechanics/tick.ts';
import type { Arena, Player } from '../state/arena.ts';
import { Roster } from '../state/roster.ts';

/** Cells that only a prediction has made are numbered from here, beyond any that a server gives. */
export const FIRST_PREDICTED_ID = 0x1_0000_0000_0000;

/**
 * This state and one more for each input, as they would be if a living player were alone with the pellets.
 * Whatever concerns anybody else, or needs the server's generator, is left to the server.
 */
export function predict(arena: Arena, player: Player, inputs: readonly Input[]): Arena[] {
  let alone: Arena = {
    ...arena,
    settings: { ...arena.settings, viruses: 0, pellets: 0, ticksPerGeneration: Infinity },
    nextId: FIRST_PREDICTED_ID,
    players: Roster.of([player]),
    ejected: [],
    viruses: [],
  };
  const states = [alone];
  for (const input of inputs) {
    alone = tick(post(alone, messagesOf(alone, player.id, player.name, input)));
    states.push(alone);
  }
  return states;
}
