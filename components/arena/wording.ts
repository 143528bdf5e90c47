import type { Difficulty, RoomSetup } from '../../domain/arena/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';

export const DIFFICULTY_NAMES: Record<Difficulty, Message> = {
  easy: msg('Easy'),
  normal: msg('Normal'),
  hard: msg('Hard'),
};

export function describeRoom({ difficulty, livingFood }: RoomSetup): Message {
  const values = { difficulty: DIFFICULTY_NAMES[difficulty] };
  return livingFood
    ? msg('Bots: {difficulty}. The food is alive.', values)
    : msg('Bots: {difficulty}.', values);
}

/** As minutes and seconds, such as 2:05. */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
