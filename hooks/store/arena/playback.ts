import {
  entranceOf,
  playOn,
  rewound,
  type Arena,
  type Playhead,
  type Replay,
} from '../../../domain/arena/index.ts';
import type { MatchFeed } from './state.ts';

const CHECKPOINTS = 100;

/** Its positions count the ticks from the start of the replay, which need not be the start of the match. */
export interface Playback extends MatchFeed {
  /** Where it is watched from. A room's recording begins before its player came. */
  readonly opening: number;
  replay(): Replay;
  positionOf(arena: Arena): number;
  /** Gets as near to a position as `budget` ticks of work allow. */
  approach(goal: number, budget: number): Arena;
}

/** Walks through a replay. States never change, so those kept on the way make going back quick. */
export function createPlayback(replay: Replay): Playback {
  const spacing = Math.max(1, Math.ceil(replay.ticks / CHECKPOINTS));
  let playhead = rewound(replay);
  const start = playhead.arena;
  const isShared = replay.start !== null;
  const checkpoints: Playhead[] = [playhead];
  const positionOf = (arena: Arena) => arena.tick - start.tick;

  function tick(): Arena {
    playhead = playOn(replay, playhead);
    if (positionOf(playhead.arena) === checkpoints.length * spacing) checkpoints.push(playhead);
    return playhead.arena;
  }

  return {
    you: replay.player,
    start,
    isShared,
    opening: isShared ? entranceOf(replay) : 0,
    tick,
    replay: () => replay,
    positionOf,
    approach(goal, budget) {
      const checkpoint = checkpoints[Math.min(Math.floor(goal / spacing), checkpoints.length - 1)]!;
      if (positionOf(playhead.arena) > goal || playhead.arena.tick < checkpoint.arena.tick)
        playhead = checkpoint;
      for (let i = 0; i < budget && positionOf(playhead.arena) < goal; i++) tick();
      return playhead.arena;
    },
  };
}
