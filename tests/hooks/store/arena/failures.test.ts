import { describe, expect, test } from 'vitest';
import { fakeServer } from './fake-server.ts';

const GONE = { template: 'Gone.' };
const ownCells = ({ now }) => now().arena.players.get(now().you).cells;

function inPrivateRoom(server) {
  const page = server.openPage();
  page.now().invite();
  page.admit();
  return page;
}

describe('a lost room', () => {
  test('gives its cause and the summary of the life, even in a hidden tab, and stands still', async () => {
    const server = fakeServer({ startMass: 40, eatRatio: 10 });
    const page = inPrivateRoom(server);
    page.now().respawn();
    server.ticks(10);
    page.isHidden = true;
    server.ticks(75);
    const { invitation, arena, you } = page.now();
    page.listener.onEnd(GONE, true);
    page.now().elapse(200);
    page.now().respawn();
    expect(page.now()).toMatchObject({ mode: 'lost', room: null, invitation, summary: { seconds: 3 } });
    expect(page.now().loss).toEqual({ cause: GONE, hasReplay: true });
    expect(page.now().summary.score).toBeGreaterThanOrEqual(40);
    expect(page.now().arena).toBe(arena);
    page.fetchReplay.mockResolvedValue({ ticks: 90, player: you + 1 });
    expect(await page.now().replay()).toEqual({ ticks: 90, player: you });
  });

  test('keeps its summary and replay until another is entered', () => {
    const page = fakeServer().openPage();
    page.playOnline();
    page.listener.onEnd(GONE, true);
    const { summary, loss } = page.now();
    page.now().playOnline();
    page.listener.onEnd({ template: 'Not yet.' }, false);
    expect(page.now()).toMatchObject({ mode: 'lost', summary, loss, trouble: { template: 'Not yet.' } });
    page.playOnline();
    expect(page.now()).toMatchObject({ mode: 'playing', summary: null, loss: null, trouble: null });
  });
});

describe('after a reload', () => {
  function reload(server, page, whileAway = () => server.ticks(20)) {
    const absence = structuredClone(page.now().suspend());
    whileAway();
    const next = server.openPage();
    next.now().resume(absence);
    return next;
  }

  test('a player has the same cells, also if the page was reloaded again while it waited', () => {
    const server = fakeServer({}, 0);
    const page = inPrivateRoom(server);
    page.now().respawn();
    server.ticks(150);
    const { you, invitation } = page.now();
    const { x, y } = ownCells(page)[0];
    const next = reload(server, reload(server, page));
    expect(next.now().entering).toBe('again');
    next.admit();
    expect(next.now()).toMatchObject({ mode: 'playing', you, invitation, entering: null });
    expect(ownCells(next)).toMatchObject([{ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) }]);
    expect(next.now().room.members).toHaveLength(1);
  });

  test('a spectator goes on watching', () => {
    const server = fakeServer();
    const next = reload(server, inPrivateRoom(server));
    next.admit();
    expect(next.now().mode).toBe('spectating');
  });

  test('a player who was eaten meanwhile learns by whom', () => {
    const server = fakeServer({ size: 500, pellets: 40, sowingsPerTick: 0, pelletMass: 30, viruses: 0 }, 0);
    const [hunter, prey] = [server.openPage(), server.openPage()];
    hunter.playOnline();
    for (const x of [900, -900]) {
      hunter.now().steer({ x, y: x });
      server.ticks(60);
    }
    prey.playOnline();
    const cellOf = (id) => server.room.arena().players.get(id).cells[0];
    const { you } = prey.now();
    const next = reload(server, prey, () => {
      for (let i = 0; i < 500 && cellOf(you); i++) {
        const [from, to] = [cellOf(hunter.now().you), cellOf(you)];
        hunter.now().steer({ x: to.x - from.x, y: to.y - from.y });
        server.ticks(1);
      }
    });
    next.admit();
    expect(next.now()).toMatchObject({ mode: 'dead', summary: { eatenBy: 'Paramecium' } });
  });

  test('a player who comes too late is told, with the summary', () => {
    const server = fakeServer({}, 0);
    const page = server.openPage();
    page.playOnline();
    server.ticks(50);
    const next = reload(server, page);
    next.listener.onEnd(GONE, false);
    expect(next.now()).toMatchObject({ mode: 'lost', loss: { cause: GONE }, summary: { seconds: 2 } });
  });
});

test('an invitation outlasts leaving its room and watching its replay, until it is declined', () => {
  const page = inPrivateRoom(fakeServer());
  const { invitation } = page.now();
  expect(invitation).toMatch(/^normal-/);
  page.now().watch(page.participant.replay());
  expect(page.leave).toHaveBeenCalledOnce();
  page.now().openLobby();
  expect(page.now()).toMatchObject({ mode: 'lobby', invitation });
  page.now().declineInvitation();
  expect(page.now().invitation).toBeNull();
});

test('a change of difficulty does not cancel a join', () => {
  const page = fakeServer().openPage();
  page.now().playOnline();
  page.now().configure({ difficulty: 'hard' });
  expect(page.leave).not.toHaveBeenCalled();
  page.admit();
  expect(page.now()).toMatchObject({ mode: 'playing', room: { isConnected: true } });
});

test('a failure to enter is forgotten when the server is back, and not before', () => {
  const page = fakeServer().openPage();
  page.now().playOnline();
  page.listener.onEnd(GONE, false);
  const troubleAfter = (status) => (page.now().setServer(status), page.now().trouble);
  expect(['ready', 'unreachable', 'ready'].map(troubleAfter)).toEqual([GONE, GONE, null]);
});

describe('a room’s replay opens on the player who saved it', () => {
  function watched(server, replay) {
    const { now } = server.openPage();
    now().watch(replay);
    for (let frame = 0; frame < 3; frame++) now().elapse(0);
    return now();
  }

  test('who joined after its start', () => {
    const server = fakeServer({}, 10);
    server.ticks(600);
    const page = server.openPage();
    page.playOnline();
    const { followed, you, arena, isShared } = watched(server, page.participant.replay());
    expect([followed, you, isShared]).toEqual([page.now().you, page.now().you, true]);
    expect(arena.tick).toBe(arena.players.get(you).bornAt);
  });

  test('who was already playing at its start', () => {
    const server = fakeServer({ eatRatio: 10 }, 10);
    const early = server.openPage();
    early.playOnline();
    server.ticks(800);
    const replay = { ...server.room.enter('Late').replay(), player: early.now().you };
    expect(watched(server, replay)).toMatchObject({ followed: early.now().you, arena: { tick: 751 } });
  });
});
