import { createStore } from 'zustand/vanilla';
import {
  clamp,
  DEFAULT_SETUP,
  fingerprintOf,
  leaderboard,
  nextFollowed,
  rankMembers,
  type Arena,
  type Report,
  type Setup,
} from '../../../domain/arena/index.ts';
import type { Connect } from './connection.ts';
import { createControls, NO_INPUT } from './controls.ts';
import { createLocalMatch } from './local-match.ts';
import type { OnlineMatch } from './online-match.ts';
import { createPlayback, type Playback } from './playback.ts';
import { createRoomEntry } from './room-entry.ts';
import type { Absence, ArenaState, ArenaStore, MatchFeed, Mode, ReplayStatus } from './state.ts';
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

  return createStore<ArenaState>((set, get, store) => {
    const newMatch = (setup: Setup) => createLocalMatch(newSeed(), setup, () => get().setup.name);
    let feed: MatchFeed = newMatch(firstSetup);
    /** `playback` and `online` are the same object as `feed` while it is of their kind, and otherwise null. */
    let playback: Playback | null = null;
    let online: OnlineMatch | null = null;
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

    function beginOnline(match: OnlineMatch) {
      match.setAspect(aspect);
      begin('spectating', match, { online: match });
      tick();
    }

    /** If the life has ended meanwhile, `watchLife` gives its summary. */
    function resumeLife({ wasWatching, summary }: Absence) {
      const { arena } = get();
      if (!isAlive(arena) && (wasWatching || birthIn(arena) === -1)) return set({ summary });
      life = { previousBirth: -1, ticksWaited: 0, bestRank: summary?.bestRank ?? Infinity };
      set({ mode: 'playing' });
      watchLife();
    }

    const roomEntry = createRoomEntry(store, connect, { begin: beginOnline, resumeLife, latestSummary });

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

      ...roomEntry.actions,
      openLobby() {
        roomEntry.leave();
        beginLobby();
      },
      configure(change) {
        set({ setup: { ...get().setup, ...change } });
        if ('difficulty' in change || 'livingFood' in change) beginLobby();
      },
      play() {
        get().openLobby();
        get().respawn();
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
        if (get().mode === 'lobby') roomEntry.leave();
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
        roomEntry.leave();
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
        const isRunning = () => !get().loss && (online !== null || !get().paused);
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
