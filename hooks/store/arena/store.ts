import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  clamp,
  cleanName,
  fingerprintOf,
  leaderboard,
  YOU,
  ZERO,
  type Arena,
  type Replay,
  type Standing,
  type Vector,
} from '../../../domain/arena/index.ts';
import { createMatch, DEFAULT_NAME, DEFAULT_SETUP, type Controls, type Setup } from './match.ts';
import { createPlayback } from './playback.ts';
import { ranksCount, summaryOf, type Summary } from './summary.ts';

/** In the lobby the bots play on their own, behind the form. */
type Mode = 'lobby' | 'playing' | 'dead' | 'spectating' | 'replay';

interface ReplayStatus {
  readonly ticks: number;
  readonly speed: number;
  /** The tick that a seek has yet to reach. */
  readonly seeking: number | null;
  /** It ended in another state than the recorded one. */
  readonly diverged: boolean;
}

export interface ArenaState {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly setup: Setup;
  readonly arena: Arena;
  /** The state that this match or replay began with. */
  readonly opening: Arena;
  /** The tick before, for drawing in between. */
  readonly previous: Arena;
  /** Refreshed a few times a second, which is as fast as it can be read. */
  readonly standings: readonly Standing[];
  /** The player whom the camera follows. */
  readonly followed: number | null;
  readonly summary: Summary | null;
  readonly replayStatus: ReplayStatus | null;

  readonly openLobby: () => void;
  /** For the lobby. The match behind it starts again if it no longer fits. */
  readonly configure: (change: Partial<Setup>) => void;
  /** Starts a new match and joins it. */
  readonly play: () => void;
  /** Joins the match that is running. */
  readonly respawn: () => void;
  readonly spectate: () => void;
  /** Moves the camera down or up the leaderboard. */
  readonly followNext: (step: 1 | -1) => void;
  readonly setPaused: (paused: boolean) => void;
  readonly steer: (steering: Vector) => void;
  readonly split: () => void;
  readonly eject: () => void;
  readonly keepEjecting: (ejecting: boolean) => void;
  /** The match so far, or the replay on show. */
  readonly replay: () => Replay;
  readonly watch: (replay: Replay) => void;
  readonly seek: (tick: number) => void;
  readonly setSpeed: (speed: number) => void;
  /** Runs the ticks that are due. Returns how far the time has got from `previous` to `arena`, from 0 to 1. */
  readonly elapse: (milliseconds: number) => number;
}

export type ArenaStore = StoreApi<ArenaState>;

/** Whether the player has joined the match that is running, and so has something to lose by ending it. */
export const hasOwnMatch = ({ mode, arena }: ArenaState): boolean =>
  mode !== 'replay' && arena.players.get(YOU) !== undefined;

interface Options {
  readonly setup?: Setup;
  readonly newSeed?: () => number;
  /** Told of every life that ends, by death or by leaving. */
  readonly onLifeEnd?: (summary: Summary) => void;
}

/** After a longer stall the match slows down, rather than jumping ahead of the player. */
const LONGEST_FRAME = 200;
const TICKS_BETWEEN_STANDINGS = 5;
const SEEK_TICKS_PER_FRAME = 400;
const NO_INPUT: Controls = { steering: ZERO, ejecting: false };

const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

const showing = (arena: Arena) => ({ arena, previous: arena, standings: leaderboard(arena) });

/** The camera stays on a player for as long as it lives, then goes to whoever ate it. */
function successor(arena: Arena, followed: number | null): number | null {
  const player = followed === null ? undefined : arena.players.get(followed);
  if (player && !player.death) return followed;
  const eater = player?.death && arena.players.get(player.death.eatenBy);
  return eater && !eater.death ? eater.id : (leaderboard(arena)[0]?.player ?? null);
}

export function createArenaStore(options: Options = {}): ArenaStore {
  const { setup: firstSetup = DEFAULT_SETUP, newSeed = randomSeed, onLifeEnd } = options;
  let match = createMatch(newSeed(), firstSetup);
  let playback: ReturnType<typeof createPlayback> | null = null;
  let controls = NO_INPUT;
  let bestRank = Infinity;
  let progress = 0;

  return createStore<ArenaState>((set, get) => {
    const setReplayStatus = (change: Partial<ReplayStatus>) =>
      set(({ replayStatus }) => ({ replayStatus: replayStatus && { ...replayStatus, ...change } }));
    const isAlive = (arena: Arena) => Boolean(arena.players.get(YOU)?.cells.length);

    function endLife() {
      if (get().mode !== 'playing') return null;
      const summary = summaryOf(get().arena, get().setup, bestRank);
      onLifeEnd?.(summary);
      return summary;
    }

    function begin(mode: Mode, start: Arena) {
      endLife();
      progress = 0;
      set({
        ...showing(start),
        opening: start,
        mode,
        paused: false,
        followed: null,
        summary: null,
        replayStatus: null,
      });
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
        followed: born ? YOU : successor(arena, followed),
        standings: fresh ? leaderboard(arena) : standings,
      });
      if (playback && arena.tick === playback.replay.ticks) {
        set({ ...showing(arena), paused: true });
        setReplayStatus({ diverged: fingerprintOf(arena) !== playback.replay.ending });
      }
    }

    function tick() {
      const previous = get().arena;
      show(playback ? playback.tick() : match.tick(previous, controls), previous);
      const { mode, arena, standings } = get();
      if (mode !== 'playing') return;
      const rank = standings.find(({ player }) => player === YOU)?.rank;
      if (rank && ranksCount(arena)) bestRank = Math.min(bestRank, rank);
      if (!isAlive(arena)) set({ summary: endLife(), mode: 'dead' });
    }

    function command(type: 'split' | 'eject') {
      if (get().mode === 'playing' && !get().paused) match.send({ type, player: YOU });
    }

    return {
      ...showing(match.tick(match.start, NO_INPUT)),
      opening: match.start,
      mode: 'lobby',
      paused: false,
      setup: firstSetup,
      followed: null,
      summary: null,
      replayStatus: null,

      openLobby() {
        match = createMatch(newSeed(), get().setup);
        playback = null;
        begin('lobby', match.start);
        tick();
      },
      configure(change) {
        set({ setup: { ...get().setup, ...change } });
        if ('difficulty' in change || 'livingFood' in change) get().openLobby();
      },
      play() {
        get().openLobby();
        get().respawn();
      },
      respawn() {
        if (playback || get().mode === 'playing') return;
        match.send({ type: 'join', player: YOU, name: cleanName(get().setup.name) || DEFAULT_NAME });
        controls = NO_INPUT;
        bestRank = Infinity;
        set({ mode: 'playing', paused: false, summary: null });
        tick();
      },
      spectate() {
        if (get().mode === 'lobby' || get().mode === 'dead') set({ mode: 'spectating', paused: false });
      },
      followNext(step) {
        const { standings, followed, mode } = get();
        if (mode === 'playing' || standings.length === 0) return;
        const place = standings.findIndex(({ player }) => player === followed);
        set({ followed: standings.at((place + step) % standings.length)!.player });
      },
      setPaused(paused) {
        if (!paused && get().arena.tick === playback?.replay.ticks) get().seek(0);
        set({ paused });
      },
      steer(steering) {
        controls = { ...controls, steering };
      },
      split: () => command('split'),
      eject: () => command('eject'),
      keepEjecting(ejecting) {
        controls = { ...controls, ejecting };
      },
      replay: () => playback?.replay ?? match.replay(),
      watch(replay) {
        playback = createPlayback(replay);
        begin('replay', playback.start);
        set({ replayStatus: { ticks: replay.ticks, speed: 1, seeking: null, diverged: false } });
        tick();
      },
      seek: (goal) =>
        setReplayStatus({ seeking: clamp(Math.round(goal), 0, get().replayStatus?.ticks ?? 0) }),
      setSpeed: (speed) => setReplayStatus({ speed }),

      elapse(milliseconds) {
        const { replayStatus, arena, paused } = get();
        if (playback && replayStatus && replayStatus.seeking !== null) {
          const reached = playback.approach(replayStatus.seeking, SEEK_TICKS_PER_FRAME);
          show(reached, reached);
          if (reached.tick === replayStatus.seeking) setReplayStatus({ seeking: null });
        } else if (!paused) {
          const played = clamp(milliseconds, 0, LONGEST_FRAME) * (replayStatus?.speed ?? 1);
          progress += (played * arena.settings.ticksPerSecond) / 1000;
          for (; progress >= 1 && !get().paused; progress--) tick();
          progress %= 1;
        }
        return progress;
      },
    };
  });
}
