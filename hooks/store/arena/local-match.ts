import {
  createArena,
  createMatch,
  createRecorder,
  personName,
  post,
  settingsFor,
  type Setup,
} from '../../../domain/arena/index.ts';
import type { MatchFeed } from './state.ts';

/** A recorded match between the player and the bots. The name may still change after it has begun. */
export function createLocalMatch(seed: number, setup: Setup, currentName: () => string): MatchFeed {
  const start = createArena(seed, settingsFor(setup.livingFood));
  const recorder = createRecorder(seed, start);
  const match = createMatch(setup.difficulty);
  const person = match.enter(setup.name);

  return {
    you: person.id,
    start,
    isShared: false,
    replay: () => recorder.replay(person.id),
    tick(arena, { steering, commands }) {
      if (commands.has('join')) person.name = personName(currentName(), []);
      person.steering = steering;
      for (const command of commands) person.commands.add(command);
      return recorder.tick(post(arena, match.takeMessages(arena)));
    },
  };
}
