import type { Difficulty } from '../../domain/arena/index.ts';
import { msg, type Message } from '../../domain/text/index.ts';

export const DIFFICULTY_NAMES: Record<Difficulty, Message> = {
  easy: msg('Easy'),
  normal: msg('Normal'),
  hard: msg('Hard'),
};

/** As minutes and seconds, such as 2:05. */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
