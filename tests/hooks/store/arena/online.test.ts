import { describe, expect, test, vi } from 'vitest';
import { hostMatch } from '../../../../domain/arena/online/hosted-match.ts';
import { distance } from '../../../../domain/arena/state/geometry.ts';
import { DEFAULT_SETTINGS } from '../../../../domain/arena/state/settings.ts';
import { scramble } from '../../../../domain/cells/random.ts';
import { createArenaStore } from '../../../../hooks/store/arena/store.ts';

const EMPTY = { pellets: 0, viruses: 0, decay: 0, size: 30_000 };

/** A room and its clients on a simulated network, which delays each message and keeps them in order. */
function network({ roundTrip, jitter = 0, settings = EMPTY }) {
  const room = hostMatch(5, { ...DEFAULT_SETTINGS, ...settings }, 'normal', 0);
  const links = [];
  let [time, sent] = [0, 0];
  const post = (queue, deliver) =>
    queue.push({ due: time + roundTrip / 2 + jitter * (scramble(++sent) / 2 ** 32 - 0.5), deliver });

  function join(name) {
    const link = { up: [], down: [], post, onLifeEnd: vi.fn() };
    const connect = (request, listener) => {
      Object.assign(link, { listener, participant: room.enter(request.name) });
      listener.onWelcome(link.participant.connect());
      return {
        send: (message) => post(link.up, () => link.participant.receive(message)),
        leave: link.participant.leave,
      };
    };
    const setup = { name, difficulty: 'easy', livingFood: false };
    link.now = createArenaStore({ connect, setup, onLifeEnd: link.onLifeEnd }).getState;
    link.cells = (player = link.now().you) => link.now().arena.players.get(player)?.cells ?? [];
    links.push(link);
    link.now().playOnline();
    return link;
  }

  function ticks(count, afterEach = () => {}) {
    for (let step = 1; step <= 8 * count; step++) {
      time += 5;
      if (time % 40 === 15) room.tick();
      for (const link of links) {
        const update = time % 40 === 15 && link.participant.update();
        if (update) post(link.down, () => link.listener.onUpdate(update));
        for (const queue of [link.up, link.down]) while (queue[0]?.due <= time) queue.shift().deliver();
        if (time % 40 === 0 && link.now().room && !link.isHidden) link.now().elapse(40);
      }
      if (time % 40 === 0) afterEach();
    }
  }

  /** How far a cell moves on screen in each of some ticks. */
  function strides(count, cell) {
    const places = [cell()];
    ticks(count, () => places.push(cell()));
    return places.slice(1).map((place, i) => ({ x: place.x - places[i].x, y: place.y - places[i].y }));
  }

  return { room, join, ticks, strides };
}

describe.each([
  { roundTrip: 100, jitter: 0, wobble: 0.5 },
  { roundTrip: 250, jitter: 100, wobble: 6 },
])('at a round trip of $roundTrip ms with $jitter ms of jitter', ({ wobble, ...delays }) => {
  test('steering shows in the very next tick, stays smooth, and ends where the server says', () => {
    const { room, join, ticks, strides } = network(delays);
    const ada = join('Ada');
    ticks(75);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      ada.now().steer({ x: 900 * x, y: 900 * y });
      const steps = strides(30, () => ada.cells()[0]);
      expect(steps[0].x * x + steps[0].y * y).toBeGreaterThan(10);
      for (const step of steps.slice(4))
        expect(distance(step, { x: 16 * x, y: 16 * y })).toBeLessThan(wobble);
    }
    ada.now().steer({ x: 0, y: 0 });
    ticks(50);
    expect(distance(ada.cells()[0], room.arena().players.get(ada.now().you).cells[0])).toBeLessThan(1);
  });

  test('a split shows at once, exactly once, and its halves keep their identities', () => {
    const { join, ticks } = network({ ...delays, settings: { ...EMPTY, startMass: 200 } });
    const ada = join('Ada');
    ticks(75);
    ada.now().steer({ x: 900, y: 0 });
    ada.now().split();
    const seen = new Set();
    ticks(30, () =>
      seen.add(
        ada
          .cells()
          .map(({ id, mass }) => `${id}:${mass}`)
          .join(),
      ),
    );
    expect([...seen]).toEqual([expect.stringMatching(/^\d+:100,\d+:100$/)]);
  });

  test('another player moves evenly', () => {
    const { join, ticks, strides } = network(delays);
    const [ada, bob] = [join('Ada'), join('Bob')];
    ticks(20);
    ada.participant.leave();
    const eve = join('Eve');
    eve.participant.receive = () => {};
    bob.now().steer({ x: 900, y: 0 });
    ticks(100);
    const steps = strides(100, () => eve.cells(bob.now().you)[0]);
    expect(steps.filter(({ x }) => Math.abs(x - 16) > 1).length).toBeLessThan(wobble);
  });
});

test('a pause lets go of the controls, and the match goes on', () => {
  const { join, ticks, strides } = network({ roundTrip: 100 });
  const ada = join('Ada');
  ticks(30);
  ada.now().steer({ x: 900, y: 0 });
  ada.now().setPaused(true);
  const { tick } = ada.now().arena;
  expect(Math.max(...strides(20, () => ada.cells()[0]).map(({ x }) => x))).toBeLessThan(1);
  expect(ada.now().arena.tick).toBe(tick + 20);
});

test('a death in a hidden tab gives its summary on return, and the next life waits for the server', () => {
  const settings = { ...EMPTY, size: 500, pellets: 40, sowingsPerTick: 0, pelletMass: 30 };
  const { room, join, ticks } = network({ roundTrip: 250, settings });
  const ada = join('Ada');
  for (const [x, y] of [
    [900, 900],
    [-900, 900],
    [900, -900],
    [900, 900],
  ]) {
    ticks(12);
    ada.now().steer({ x, y });
    ticks(60);
  }
  const bob = join('Bob');
  ticks(20);
  bob.isHidden = true;
  ticks(200, () => {
    const [hunter, prey] = [ada, bob].map((link) => room.arena().players.get(link.now().you).cells[0]);
    if (prey) ada.now().steer({ x: prey.x - hunter.x, y: prey.y - hunter.y });
  });
  bob.isHidden = false;
  bob.now().elapse(8000);
  expect(bob.now()).toMatchObject({ mode: 'dead', followed: ada.now().you, summary: { eatenBy: 'Ada' } });
  expect(bob.now().summary.seconds).toBeLessThan(8);
  expect(bob.onLifeEnd).not.toHaveBeenCalled();
  bob.now().respawn();
  ticks(3);
  expect(bob.now()).toMatchObject({ mode: 'playing', summary: null });
});
