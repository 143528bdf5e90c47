import { expect, test } from 'vitest';
import { createMatch } from '../../../domain/arena/match/match.ts';
import { readReplay } from '../../../domain/arena/replay/replay-file.ts';
import { checksumOf } from '../../../domain/arena/replay/replay.ts';
import { BOT_NAMES, cleanName, isPersonName } from '../../../domain/arena/state/names.ts';
import room from './fixtures/replay-v2-room.json?raw';

const namesGiven = (...typed) => {
  const match = createMatch('easy');
  return typed.map((name) => match.enter(name).name);
};

test('a name is one short line', () => {
  expect(cleanName('  a\n\u202eb\u0000 <i>c ')).toBe('a b <i>c');
  expect(cleanName('🦠'.repeat(40))).toBe('🦠'.repeat(16));
});

test.each([
  [
    ['', ' ', '\u200b\u3164'],
    ['Paramecium', 'Paramecium 2', 'Paramecium 3'],
  ],
  [
    ['Hydra', 'hydra', 'Ｈydra', 'Hy\u200bdra'],
    ['Hydra 2', 'hydra 3', 'Ｈydra 4', 'Hy\u200bdra 5'],
  ],
  [
    ['Ada', 'Ada 2', 'Ada'],
    ['Ada', 'Ada 2', 'Ada 3'],
  ],
  [
    ['🦠'.repeat(20), '🦠'.repeat(16)],
    ['🦠'.repeat(16), `${'🦠'.repeat(14)} 2`],
  ],
])('people who type %j are called %j', (typed, given) => {
  expect(namesGiven(...typed)).toEqual(given);
});

test('a name is free again when its person has left', () => {
  const match = createMatch('easy');
  match.leave(match.enter('Ada'));
  expect(match.enter('Ada').name).toBe('Ada');
});

// Saved replays would show bots as people, or people as bots.
test('the bots’ names never change, and tell the people of a frozen replay', () => {
  expect(checksumOf(BOT_NAMES.join())).toBe(1028839945);
  const { players } = readReplay(room).value.start;
  expect(players.all.map(({ name }) => name).filter(isPersonName)).toEqual(['Early']);
});
