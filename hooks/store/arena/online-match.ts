import {
  clamp,
  createUpdateReader,
  MAX_ASPECT,
  MAX_STEERING,
  Roster,
  type Input,
  type Report,
  type Welcome,
} from '../../../domain/arena/index.ts';
import type { Message } from '../../../domain/text/index.ts';
import type { Connect, RoomConnection, RoomRequest } from './connection.ts';
import { createJitterBuffer } from './jitter-buffer.ts';
import { createPredictor } from './predictor.ts';
import type { MatchFeed } from './state.ts';

/** A move is repeated this often even if nothing has changed, so that the server knows that the page is awake. */
const TICKS_BETWEEN_MOVES = 5;

export interface OnlineMatch extends MatchFeed {
  readonly welcome: Welcome;
  /** The report from which the other players are drawn. */
  shown(): Report;
  /** It keeps coming in a hidden tab, where nothing is shown. */
  latest(): Report;
  follow(player: number): void;
  setAspect(aspect: number): void;
  /** Lets ticks pass unplayed, so that our count keeps pace with the server's. */
  skip(ticks: number): void;
}

/** The others are shown a little in the past, from reports, and the player a little in the future, by prediction. */
function createOnlineMatch(connection: RoomConnection, welcome: Welcome, first: Report) {
  const { you } = welcome;
  const reports = createJitterBuffer(first);
  const predictor = createPredictor(you);
  let latest = first;
  let shown = first;
  let now = 0;
  let aspect = 1;
  let follow: number | undefined;
  let lastMove = { at: -Infinity, x: 0, y: 0 };

  function send({ steering, commands }: Input) {
    const x = clamp(Math.round(steering.x), -MAX_STEERING, MAX_STEERING);
    const y = clamp(Math.round(steering.y), -MAX_STEERING, MAX_STEERING);
    const hasNews = x !== lastMove.x || y !== lastMove.y || commands.size > 0 || follow !== undefined;
    if (!hasNews && now < lastMove.at + TICKS_BETWEEN_MOVES) return;
    lastMove = { at: now, x, y };
    connection.send({ type: 'move', ...lastMove, aspect, follow });
    follow = undefined;
    for (const type of commands) connection.send({ type });
  }

  const match: OnlineMatch = {
    you,
    welcome,
    start: first.arena,
    isShared: true,
    shown: () => shown,
    latest: () => latest,
    // A server that stops sends one file to many people.
    replay: async (signal) => ({ ...(await connection.fetchReplay(signal)), player: you }),
    follow: (player) => void (follow = player),
    setAspect: (ratio) => void (aspect = clamp(Math.round(100 * ratio) / 100, 1 / MAX_ASPECT, MAX_ASPECT)),
    skip: (ticks) => void (now += ticks),
    tick(_, input) {
      now++;
      send(input);
      shown = reports.take();
      const { player, food } = predictor.advance(latest.arena, now, input);
      const players = Roster.of(shown.arena.players.all);
      if (player) players.set(player);
      return { ...shown.arena, players, food };
    },
  };

  function receive(report: Report) {
    latest = report;
    reports.add(report);
    predictor.receive(report);
  }

  return { match, receive };
}

interface RoomEvents {
  onEnter(match: OnlineMatch): void;
  onConnectionChange(isConnected: boolean): void;
  onEnd(cause: Message, hasReplay: boolean): void;
}

export function enterRoom(connect: Connect, request: RoomRequest, events: RoomEvents): RoomConnection {
  let welcome: Welcome;
  let read: ReturnType<typeof createUpdateReader>;
  let online: ReturnType<typeof createOnlineMatch> | undefined;

  const connection: RoomConnection = connect(request, {
    onWelcome(latest) {
      welcome = latest;
      read = createUpdateReader(welcome);
      if (online) events.onConnectionChange(true);
    },
    onUpdate(update) {
      const report = read(update);
      if (online) return online.receive(report);
      online = createOnlineMatch(connection, welcome, report);
      events.onEnter(online.match);
    },
    onDrop: () => events.onConnectionChange(false),
    onEnd: (cause, hasReplay) => events.onEnd(cause, hasReplay),
  });
  return connection;
}
