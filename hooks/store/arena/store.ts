import { createStore } from 'zustand/vanilla';
import {
  clamp,
  DEFAULT_SETUP,
  fingerprintOf,
  leaderboard,
  nextFollowed,
  rankMembers,
  roomNameFor,
  SECRET_LENGTH,
  type Arena,
  type Report,
  type Setup,
} from '../../../domain/arena/index.ts';
import type { Message } from '../../../domain/text/index.ts';
import type { Connect, Connection, RoomRequest } from './connection.ts';
import { createControls, NO_INPUT } from './controls.ts';
import { createLocalMatch } from './local-match.ts';
import { enterRoom, type OnlineMatch } from './online-match.ts';
import { createPlayback, type Playback } from './playback.ts';
import type { Absence, ArenaState, ArenaStore, Mode, ReplayStatus, MatchFeed } from './state.ts';
import { ranksCount, summaryOf, type Summary } from './summary.ts';

interface Options {
  readonly setup?: Setup;
  readonly newSeed?: () => number;
  /** Told of every life against the page's own bots that ends, by death or by leaving. */
  readonly onLifeEnd?: (summary: Summary) => void;
  /** Without it, there is no online play. */
  readonly connect?: Connect;
  readonly invitation?: string | null;
}

/** After a longer stall the match slows down, rather than jumping ahead of the player. */
const LONGEST_FRAME = 200;
const TICKS_BETWEEN_STANDINGS = 5;
const SEEK_TICKS_PER_FRAME = 400;
/** A join that was lost with a dropped connection is asked for again. */
const TICKS_BETWEEN_JOINS = 25;

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

const showing = (arena: Arena) => ({ arena, previous: arena, standings: leaderboard(arena) });

export function createArenaStore(options: Options = {}): ArenaStore {
  const { setup: firstSetup = DEFAULT_SETUP, newSeed = randomSeed, onLifeEnd, connect } = options;

  return createStore<ArenaState>((set, get) => {
    const newMatch = (setup: Setup) => createLocalMatch(newSeed(), setup, () => get().setup.name);
    let feed: MatchFeed = newMatch(firstSetup);
    /** `playback` and `online` are the same object as `feed` while it is of their kind, and otherwise null. */
    let playback: Playback | null = null;
    let online: OnlineMatch | null = null;
    let connection: Connection | null = null;
    /** While the page is getting back into a room after a reload. */
    let absence: Absence | null = null;
    let controls = createControls();
    /** Online, a life begins some ticks after it is asked for. Until then the arena holds the one before. */
    let life = { previousBirth: -1, ticksWaited: 0, bestRank: Infinity };
    let aspect = 1;
    let progress = 0;

    const setReplayStatus = (change: Partial<ReplayStatus>) =>
      set(({ replayStatus }) => ({ replayStatus: replayStatus && { ...replayStatus, ...change } }));
    const isAlive = (arena: Arena) => Boolean(arena.players.get(feed.you)?.cells.length);
    const birthIn = (arena: Arena) => arena.players.get(feed.you)?.bornAt ?? -1;
    const isAtEnd = (arena: Arena) =>
      playback !== null && playback.positionOf(arena) === playback.replay().ticks;

    /** Of the present life so far, or else of the last. */
    function latestSummary(): Summary | null {
      const { mode, setup, summary } = get();
      const arena = online?.latest().arena ?? get().arena;
      const isLiving = mode === 'playing' && birthIn(arena) !== life.previousBirth;
      return isLiving ? summaryOf(arena, feed.you, setup, life.bestRank) : summary;
    }

    function endLife() {
      const summary = get().mode === 'playing' ? latestSummary() : null;
      if (summary && !online) onLifeEnd?.(summary);
      return summary;
    }

    function stopOnline() {
      connection?.leave();
      connection = null;
      absence = null;
      set({ entering: null, trouble: null });
    }

    function begin(mode: Mode, next: MatchFeed, kind: { playback?: Playback; online?: OnlineMatch } = {}) {
      endLife();
      feed = next;
      playback = kind.playback ?? null;
      online = kind.online ?? null;
      controls = createControls();
      progress = 0;
      set({
        ...showing(feed.start),
        start: feed.start,
        you: feed.you,
        isShared: feed.isShared,
        mode,
        paused: false,
        followed: playback ? feed.you : null,
        summary: null,
        replayStatus: null,
        loss: null,
        room: online && { difficulty: online.welcome.difficulty, members: [], isConnected: true },
      });
    }

    function beginLobby() {
      begin('lobby', newMatch(get().setup));
      tick();
    }

    function showReport(arena: Arena, previous: Arena, { members, followed }: Report) {
      const room = get().room!;
      if (members !== room.members) set({ room: { ...room, members }, standings: rankMembers(members) });
      set({ arena, previous, followed: isAlive(arena) ? feed.you : followed });
    }

    function show(arena: Arena, previous: Arena) {
      const { mode, followed, standings } = get();
      const born = isAlive(arena) && (mode === 'playing' || !isAlive(get().arena));
      const fresh =
        arena.tick % TICKS_BETWEEN_STANDINGS === 1 ||
        arena === previous ||
        isAlive(arena) !== isAlive(previous);
      set({
        arena,
        previous,
        followed: born ? feed.you : nextFollowed(arena, followed),
        standings: fresh ? leaderboard(arena) : standings,
      });
      if (playback && isAtEnd(arena)) {
        set({ ...showing(arena), paused: true });
        setReplayStatus({ diverged: fingerprintOf(arena) !== playback.replay().ending });
      }
    }

    function watchLife() {
      const { arena, standings } = get();
      if (birthIn(arena) === life.previousBirth) {
        life.ticksWaited++;
        if (life.ticksWaited % TICKS_BETWEEN_JOINS === 0) controls.command('join');
        return;
      }
      const rank = standings.find(({ player }) => player === feed.you)?.rank;
      if (rank && ranksCount(arena)) life.bestRank = Math.min(life.bestRank, rank);
      if (!isAlive(arena)) set({ summary: endLife(), mode: 'dead', paused: false });
    }

    function tick() {
      const { arena: previous, paused } = get();
      const arena = feed.tick(previous, paused ? NO_INPUT : controls.takeInput());
      if (online) showReport(arena, previous, online.shown());
      else show(arena, previous);
      if (get().mode === 'playing') watchLife();
    }

    function command(type: 'split' | 'eject') {
      if (get().mode === 'playing' && !get().paused) controls.command(type);
    }

    function loseRoom(cause: Message, hasReplay: boolean) {
      const summary = absence?.summary ?? latestSummary();
      stopOnline();
      online = null;
      set({ mode: 'lost', paused: false, room: null, summary, loss: { cause, hasReplay } });
    }

    function goOnline(request: RoomRequest, invitation: string | null, onEnter?: () => void) {
      if (!connect || get().entering) return;
      set({ entering: absence ? 'again' : 'anew', trouble: null });
      connection = enterRoom(connect, request, {
        onEnter(match) {
          absence = null;
          match.setAspect(aspect);
          begin('spectating', match, { online: match });
          set({ entering: null, invitation });
          tick();
          onEnter?.();
        },
        onConnectionChange: (isConnected) => set(({ room }) => ({ room: room && { ...room, isConnected } })),
        onEnd(cause, hasReplay) {
          if (online || absence) return loseRoom(cause, hasReplay && online !== null);
          stopOnline();
          set({ trouble: cause });
        },
      });
    }

    const enterAnew = (room: string | null, onEnter?: () => void) =>
      goOnline({ name: get().setup.name, room }, room, onEnter);

    /** If the life has ended meanwhile, `watchLife` gives its summary. */
    function resumeLife({ wasWatching, summary }: Absence) {
      const { arena } = get();
      if (!isAlive(arena) && (wasWatching || birthIn(arena) === -1)) return set({ summary });
      life = { previousBirth: -1, ticksWaited: 0, bestRank: summary?.bestRank ?? Infinity };
      set({ mode: 'playing' });
      watchLife();
    }

    return {
      ...showing(feed.tick(feed.start, NO_INPUT)),
      start: feed.start,
      mode: 'lobby',
      paused: false,
      setup: firstSetup,
      you: feed.you,
      isShared: false,
      followed: null,
      summary: null,
      replayStatus: null,
      server: connect ? 'ready' : 'none',
      invitation: options.invitation ?? null,
      entering: null,
      trouble: null,
      loss: null,
      room: null,

      openLobby() {
        stopOnline();
        beginLobby();
      },
      declineInvitation() {
        stopOnline();
        set({ invitation: null });
      },
      configure(change) {
        set({ setup: { ...get().setup, ...change } });
        if ('difficulty' in change || 'livingFood' in change) beginLobby();
      },
      play() {
        get().openLobby();
        get().respawn();
      },
      playOnline: () => enterAnew(get().invitation, get().respawn),
      invite: () =>
        enterAnew(roomNameFor(get().setup, crypto.getRandomValues(new Uint8Array(SECRET_LENGTH)))),
      cancelEntry() {
        if (!online) stopOnline();
      },
      setServer(server) {
        const isBack = server === 'ready' && get().server !== 'ready';
        set(isBack ? { server, trouble: null } : { server });
      },
      suspend() {
        const { mode, invitation, openLobby } = get();
        const seat = connection?.suspend();
        const left = absence ?? { invitation, wasWatching: mode === 'spectating', summary: latestSummary() };
        if (mode === 'playing' || connection) openLobby();
        return seat ? { ...left, seat } : null;
      },
      resume(from) {
        if (!connect) return;
        absence = from;
        set({ invitation: from.invitation });
        goOnline(from.seat, from.invitation, () => resumeLife(from));
      },
      respawn() {
        if (playback || get().mode === 'playing' || get().mode === 'lost') return;
        controls = createControls();
        controls.command('join');
        life = { previousBirth: birthIn(get().arena), ticksWaited: 0, bestRank: Infinity };
        set({ mode: 'playing', paused: false, summary: null });
        if (!online) tick();
      },
      spectate() {
        if (get().mode === 'lobby') stopOnline();
        if (get().mode === 'lobby' || get().mode === 'dead') set({ mode: 'spectating', paused: false });
      },
      followNext(step) {
        const { standings, followed, mode } = get();
        if (mode === 'playing' || standings.length === 0) return;
        const place = standings.findIndex(({ player }) => player === followed);
        const next = standings.at((place + step) % standings.length)!.player;
        if (online) online.follow(next);
        else set({ followed: next });
      },
      setPaused(paused) {
        if (online && get().mode !== 'playing') return;
        if (playback && !paused && isAtEnd(get().arena)) get().seek(playback.opening);
        set({ paused });
      },
      steer: (steering) => controls.steer(steering),
      split: () => command('split'),
      eject: () => command('eject'),
      keepEjecting: (ejecting) => controls.keepEjecting(ejecting),
      setAspect(ratio) {
        aspect = ratio;
        online?.setAspect(ratio);
      },
      replay: (signal) => feed.replay(signal),
      watch(replay) {
        stopOnline();
        const next = createPlayback(replay);
        begin('replay', next, { playback: next });
        set({ replayStatus: { ticks: replay.ticks, speed: 1, seeking: null, diverged: false } });
        if (next.opening > 0) get().seek(next.opening);
        else tick();
      },
      seek: (goal) =>
        setReplayStatus({ seeking: clamp(Math.round(goal), 0, get().replayStatus?.ticks ?? 0) }),
      setSpeed: (speed) => setReplayStatus({ speed }),

      elapse(milliseconds) {
        const { replayStatus, arena } = get();
        if (playback && replayStatus && replayStatus.seeking !== null) {
          const reached = playback.approach(replayStatus.seeking, SEEK_TICKS_PER_FRAME);
          show(reached, reached);
          if (playback.positionOf(reached) === replayStatus.seeking) setReplayStatus({ seeking: null });
          return progress;
        }
        const isRunning = () => online !== null || !(get().paused || get().loss);
        if (!isRunning()) return progress;
        const ticksIn = (time: number) => (time * arena.settings.ticksPerSecond) / 1000;
        const played = clamp(milliseconds, 0, LONGEST_FRAME);
        if (milliseconds > played) online?.skip(Math.round(ticksIn(milliseconds - played)));
        progress += ticksIn(played * (replayStatus?.speed ?? 1));
        for (; progress >= 1 && isRunning(); progress--) tick();
        progress %= 1;
        return progress;
      },
    };
  });
}
