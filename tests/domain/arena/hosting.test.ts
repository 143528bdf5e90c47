import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../../../domain/arena/match/match.ts';
import { post } from '../../../domain/arena/mechanics/messages.ts';
import { createArena } from '../../../domain/arena/mechanics/tick.ts';
import { hostMatch } from '../../../domain/arena/online/hosted-match.ts';
import { roomNameFor, setupOfRoom } from '../../../domain/arena/online/protocol.ts';
import {
  EMPTY_TABLE,
  applyTableChanges,
  sortedById,
  tableChanges,
} from '../../../domain/arena/online/tables.ts';
import { createUpdateReader } from '../../../domain/arena/online/update-reader.ts';
import { readReplay, writeReplay } from '../../../domain/arena/replay/replay-file.ts';
import { fingerprintOf, playOn, rewound } from '../../../domain/arena/replay/replay.ts';
import { createRollingRecorder } from '../../../domain/arena/replay/rolling-recorder.ts';
import { playerCells } from '../../../domain/arena/state/arena.ts';
import { massOf } from '../../../domain/arena/state/cell.ts';
import { framing } from '../../../domain/arena/state/framing.ts';
import { pelletsNear } from '../../../domain/arena/state/pellets.ts';
import { DEFAULT_SETTINGS, LIVING_SETTINGS } from '../../../domain/arena/state/settings.ts';
import { unwrap } from '../../../domain/text/problem.ts';
import { check } from '../../support/worlds.ts';
import { run } from './scene.ts';

const steer = (x, y, more) => ({ type: 'move', at: 0, x, y, aspect: 1, ...more });

function client(room, name = 'Ada') {
  const participant = room.enter(name);
  const welcome = participant.connect();
  const read = createUpdateReader(welcome);
  return { participant, you: welcome.you, look: () => read(participant.update()) };
}

function endOf(replay) {
  let playhead = rewound(replay);
  for (let i = 0; i < replay.ticks; i++) playhead = playOn(replay, playhead);
  return playhead.arena;
}

test('a table’s changes rebuild it, whatever comes, goes or changes', () => {
  const row = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 3, maxLength: 3 });
  const entry = fc.record({ id: fc.nat(12), row });
  const table = fc.uniqueArray(entry, { selector: ({ id }) => id }).map(sortedById);
  const property = fc.property(fc.array(table), (tables) => {
    let [sent, received] = [EMPTY_TABLE, EMPTY_TABLE];
    for (const next of tables) {
      received = applyTableChanges(received, tableChanges(sent, next));
      sent = next;
      expect(received).toEqual(next);
      expect(tableChanges(next, received)).toEqual([]);
    }
  });
  check(property);
});

test('bots fill the empty places, the lightest gives way to a person, and a leaver’s cells go', () => {
  const match = createMatch('normal', 5);
  const play = (arena, ticks) => run(arena, ticks, (now) => match.takeMessages(now));
  let arena = play(createArena(1, DEFAULT_SETTINGS), 200);
  const lightest = arena.players.all.toSorted((a, b) => massOf(a.cells) - massOf(b.cells))[0];
  const person = match.enter(' \n ');
  person.commands.add('join');
  arena = play(arena, 1);
  expect(arena.players.all).toHaveLength(5);
  expect(arena.players.get(lightest.id)).toBeUndefined();
  expect(arena.players.get(person.id).name).toBe('Paramecium');
  match.leave(person);
  arena = play(arena, 20);
  expect(arena.players.get(person.id)).toBeUndefined();
  expect(new Set(arena.players.all.map(({ name }) => name)).size).toBe(5);
});

test.each([DEFAULT_SETTINGS, LIVING_SETTINGS])(
  'a client learns all that it sees, and nothing far off',
  (settings) => {
    const room = hostMatch(3, { ...settings, startMass: 40 }, 'hard');
    const { participant, you, look } = client(room);
    let othersSeen = 0;
    for (let tick = 0; tick < 200; tick++) {
      participant.receive(steer(500 * Math.cos(tick / 60), 500 * Math.sin(tick / 60)));
      participant.receive({ type: ['join', 'split', 'eject'][tick % 40] ?? 'join' });
      if (tick % 50 === 25) room.enter('Guest');
      room.tick();
      const { arena: seen, followed, members } = look();
      const truth = room.arena();
      const { x, y, span } = framing(truth.players.get(followed).cells, truth.settings);
      const gap = (body) => Math.max(Math.abs(body.x - x), Math.abs(body.y - y)) - span / 2;
      const bodies = (arena) => [...playerCells(arena), ...arena.ejected, ...arena.viruses];
      const known = new Map(bodies(seen).map((body) => [body.id, body]));
      for (const body of bodies(truth)) {
        if (gap(body) > 700) expect(known.has(body.id)).toBe(false);
        if (gap(body) > 100) continue;
        const copy = known.get(body.id);
        expect(
          Math.hypot(copy.x - body.x, copy.y - body.y, (copy.mass ?? 0) - (body.mass ?? 0)),
        ).toBeLessThan(0.5);
        expect(copy.owner).toBe(body.owner);
        if (body.owner !== you) othersSeen++;
      }
      const pellets = (arena, reach) => {
        const sites = [];
        pelletsNear(arena, { x, y }, reach, reach, ({ column, row }) => sites.push(`${column},${row}`));
        return sites;
      };
      expect(pellets(seen, span / 2).join()).toBe(pellets(truth, span / 2).join());
      if (tick === 0) expect(pellets(seen, 6000).length).toBeLessThan(pellets(truth, 6000).length / 4);
      expect(members).toHaveLength(30);
    }
    expect(othersSeen).toBeGreaterThan(50);
  },
);

test('each client is told a member’s name once, whenever it connects', () => {
  const room = hostMatch(3, DEFAULT_SETTINGS, 'easy', 0);
  const connect = (name) => {
    const participant = room.enter(name);
    const read = createUpdateReader(participant.connect());
    return () => {
      const update = participant.update();
      return {
        told: update.at(-2).map(([, name]) => name),
        all: read(update).members.map(({ name }) => name),
      };
    };
  };
  const ada = connect('Ada');
  room.tick();
  expect(ada()).toEqual({ told: ['Ada'], all: ['Ada'] });
  const bo = connect('Bo');
  room.tick();
  expect(ada()).toEqual({ told: ['Bo'], all: ['Ada', 'Bo'] });
  expect(bo()).toEqual({ told: ['Ada', 'Bo'], all: ['Ada', 'Bo'] });
  for (let i = 0; i < 6; i++) {
    room.tick();
    for (const look of [ada, bo]) expect(look()).toEqual({ told: [], all: ['Ada', 'Bo'] });
  }
});

test('a spectator chooses whom to follow, but a player cannot look elsewhere', () => {
  const room = hostMatch(3, DEFAULT_SETTINGS, 'easy');
  const { participant, you, look } = client(room);
  const followedAfter = (...messages) => {
    for (const message of messages) participant.receive(message);
    room.tick();
    return look().followed;
  };
  expect(followedAfter(steer(0, 0, { follow: 9 }))).toBe(9);
  expect(followedAfter({ type: 'join' }, steer(0, 0, { follow: 9 }))).toBe(you);
});

test('the cells of a page that has fallen silent stop', () => {
  const room = hostMatch(3, DEFAULT_SETTINGS, 'easy', 0);
  const { participant, you } = client(room);
  participant.receive({ type: 'join' });
  participant.receive(steer(300, 0));
  const xAfter = (ticks) => {
    for (let i = 0; i < ticks; i++) room.tick();
    return room.arena().players.get(you).cells[0].x;
  };
  const [first, later, last] = [xAfter(1), xAfter(40), xAfter(40)];
  expect(later - first).toBeGreaterThan(250);
  expect(last).toBeCloseTo(later, 0);
});

describe('a room’s replay', () => {
  test('begins shortly before its player came, and ends as the room stands', () => {
    const room = hostMatch(3, { ...LIVING_SETTINGS, size: 2000, pellets: 200, startMass: 60 }, 'hard', 6);
    const early = room.enter('Early');
    early.receive({ type: 'join' });
    for (let i = 0; i < 800; i++) room.tick();
    const { participant, you } = client(room);
    participant.receive({ type: 'join' });
    early.leave();
    for (let i = 0; i < 800; i++) room.tick();
    const file = writeReplay(participant.replay());
    const replay = unwrap(readReplay(file));
    expect(replay).toMatchObject({ player: you, ticks: 850, start: { tick: 750 } });
    expect(fingerprintOf(endOf(replay))).toBe(fingerprintOf(room.arena()));
    expect(readReplay(file.replace(/"nextId": \d+/, '"nextId": 1')).error.message).toMatch(/checksum/);
    expect(readReplay(file.replace(/"mass": [\d.]+/, '"mass": -1')).error.message).toMatch(/“start\.players/);
  });

  test('loses its oldest part when the recording is full', () => {
    let arena = createArena(1, { ...DEFAULT_SETTINGS, ticksPerSecond: 1 });
    const recorder = createRollingRecorder(1, arena, 1000);
    const match = createMatch('hard', 4);
    for (let i = 0; i < 600; i++) arena = recorder.tick(post(arena, match.takeMessages(arena)));
    const replay = recorder.replay(0, 0);
    expect(replay.log.length).toBeLessThan(1300);
    expect(replay.start.tick).toBeGreaterThan(300);
    expect(fingerprintOf(endOf(replay))).toBe(fingerprintOf(arena));
  });
});

test('a room’s name holds its setup, and a damaged one is noticed', () => {
  const setup = { difficulty: 'hard', livingFood: true };
  const name = roomNameFor(setup, Uint8Array.of(0, 1, 31, 32, 255, 10, 11, 12, 13, 14));
  expect(name).toBe('hard-living-01z0zabcde');
  expect(setupOfRoom(name)).toEqual(setup);
  expect([name.slice(0, -1), `${name}0`, '', 'hard'].map(setupOfRoom)).toEqual([null, null, null, null]);
});
