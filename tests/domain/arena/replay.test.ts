import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { botMessages } from '../../../domain/arena/match/bots.ts';
import { post } from '../../../domain/arena/mechanics/messages.ts';
import { createArena } from '../../../domain/arena/mechanics/tick.ts';
import { MAX_REPLAY_BYTES, readReplay, writeReplay } from '../../../domain/arena/replay/replay-file.ts';
import { createRecorder, fingerprintOf, playOn, rewound } from '../../../domain/arena/replay/replay.ts';
import { leaderboard } from '../../../domain/arena/state/arena.ts';
import { DEFAULT_SETTINGS, LIVING_SETTINGS } from '../../../domain/arena/state/settings.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { check } from '../../support/worlds.ts';
import { firstBots } from './scene.ts';
import endings from './fixtures/endings-v1.json';
import living from './fixtures/replay-v1-living.json?raw';
import ordinary from './fixtures/replay-v1.json?raw';
import room from './fixtures/replay-v2-room.json?raw';
import local from './fixtures/replay-v2.json?raw';

function ending(replay) {
  let playhead = rewound(replay);
  for (let i = 0; i < replay.ticks; i++) playhead = playOn(replay, playhead);
  return playhead.arena;
}

function record(seed, settings, script, capacity) {
  let arena = createArena(seed, { ...settings, size: 1500, pellets: 300, viruses: 3, startMass: 60 });
  const recorder = createRecorder(seed, arena, capacity);
  for (const messages of script)
    arena = recorder.tick(post(arena, [...messages, ...botMessages(arena, 'hard', firstBots(5))]));
  return { arena, replay: recorder.replay(0) };
}

test('a saved replay ends in the same state as its match', () => {
  const player = fc.constantFrom(0, 1023);
  const coordinate = fc.oneof(fc.double({ min: 0, max: 1500 }), fc.double());
  const message = fc.oneof(
    fc.record({ type: fc.constant('move'), player, x: coordinate, y: coordinate }),
    fc.record({ type: fc.constantFrom('split', 'eject', 'leave'), player }),
    fc.record({ type: fc.constant('join'), player, name: fc.string({ unit: 'binary', maxLength: 30 }) }),
  );
  const script = fc.array(fc.array(message, { maxLength: 3 }), { minLength: 100, maxLength: 100 });
  const settings = fc.constantFrom(DEFAULT_SETTINGS, LIVING_SETTINGS);
  const property = fc.property(fc.nat(0xffff_ffff), settings, script, (...match) => {
    const { arena, replay } = record(...match);
    expect(ending(unwrap(readReplay(writeReplay(replay))))).toEqual(arena);
  });
  check(property, 15);
});

test('a full log keeps the start of the match, and still replays', () => {
  const { replay } = record(1, DEFAULT_SETTINGS, Array(300).fill([]), 500);
  expect(replay.log.length).toBeLessThanOrEqual(500);
  expect(replay.ticks).toBeGreaterThan(50);
  expect(replay.ticks).toBeLessThan(300);
  expect(fingerprintOf(ending(unwrap(readReplay(writeReplay(replay)))))).toBe(replay.ending);
});

// If one of these fails, the mechanics have changed under saved replays: see docs/arena.md. Never regenerate them.
test.each(Object.entries({ ordinary, living }))(
  'the frozen version 1 replay (%s) ends as it did',
  (name, text) => {
    const replay = unwrap(readReplay(text));
    const arena = ending(replay);
    expect(leaderboard(arena)).toEqual(endings[name]);
    expect(fingerprintOf(arena)).toBe(replay.ending);
  },
);

test.each(Object.entries({ local, room }))('the frozen version 2 replay (%s) ends as it did', (_, text) => {
  const replay = unwrap(readReplay(text));
  expect(replay.settings).toMatchObject({ sweptContact: true, aimAheadAtRest: true });
  expect(fingerprintOf(ending(replay))).toBe(replay.ending);
});

test('a version 1 replay that is saved again keeps its mechanics', () => {
  const replay = unwrap(readReplay(ordinary));
  expect(unwrap(readReplay(writeReplay(replay)))).toEqual(replay);
});

describe('a damaged replay', () => {
  const file = JSON.parse(ordinary);
  const edited = (change) => JSON.stringify({ ...file, ...change });
  const withSetting = (change) => edited({ settings: { ...file.settings, ...change } });

  test.each([
    ['nothing', '', /not an arena replay/],
    ['null', 'null', /not an arena replay/],
    ['a pattern', 'x = 3, y = 1\n3o!', /not an arena replay/],
    ['half a file', ordinary.slice(0, 3000), /cut short/],
    ['a huge file', ' '.repeat(MAX_REPLAY_BYTES + 1), /limit is 12 MiB/],
    ['a newer version', edited({ version: 3 }), /newer Petri/],
    ['no seed', edited({ seed: undefined }), /“seed”/],
    ['another seed', edited({ seed: 1 }), /checksum/],
    ['no settings', edited({ settings: null }), /“settings”/],
    ['an endless world', withSetting({ size: 1e9 }), /“settings.size”/],
    ['ejecting more than there is', withSetting({ ejectCost: 500 }), /“settings.ejectMass”/],
    ['half a cell', withSetting({ maxCells: 1.5 }), /“settings.maxCells”/],
    ['a missing setting', withSetting({ livingFood: undefined }), /“settings.livingFood”/],
    ['a version in words', edited({ version: 'one' }), /“version”/],
    ['another speed', withSetting({ speed: 17 }), /checksum/],
    ['messages that are not base64', edited({ messages: '#' }), /“messages”/],
    ['nonsense for messages', edited({ messages: '////' }), /tick 1 cannot be read/],
    ['too many ticks', edited({ ticks: 4e9 }), /tick 1,501 cannot be read/],
    ['too few ticks', edited({ ticks: 3 }), /“ticks”/],
  ])('%s gets a clear message', (_, text, message) => {
    expect(readReplay(text).error.message).toMatch(message);
  });

  test('is noticed wherever a character has changed', () => {
    const original = unwrap(readReplay(ordinary));
    const place = fc.oneof(fc.nat(900), fc.nat(ordinary.length - 1));
    const property = fc.property(place, fc.constantFrom(...'07Az+"{,-e'.split('')), (at, character) => {
      const read = readReplay(ordinary.slice(0, at) + character + ordinary.slice(at + 1));
      if (read.ok) expect(writeReplay(read.value)).toBe(writeReplay(original));
      else expect(read.error.message).toMatch(/replay/);
    });
    check(property);
  });

  test('is not one that only gained a byte-order mark or lost its layout', () => {
    expect(readReplay(`\ufeff${JSON.stringify(file)}`).ok).toBe(true);
  });
});
