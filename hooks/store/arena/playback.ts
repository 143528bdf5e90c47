import { playOn, rewound, type Arena, type Playhead, type Replay } from '../../../domain/arena/index.ts';

const CHECKPOINTS = 100;

/** Walks through a replay. States never change, so those kept on the way make going back quick. */
export function createPlayback(replay: Replay) {
  const spacing = Math.max(1, Math.ceil(replay.ticks / CHECKPOINTS));
  let playhead = rewound(replay);
  const checkpoints: Playhead[] = [playhead];

  function tick(): Arena {
    playhead = playOn(replay, playhead);
    if (playhead.arena.tick === checkpoints.length * spacing) checkpoints.push(playhead);
    return playhead.arena;
  }

  return {
    replay,
    start: playhead.arena,
    tick,
    /** Gets as near to a tick as `budget` ticks of work allow. */
    approach(goal: number, budget: number): Arena {
      const checkpoint = checkpoints[Math.min(Math.floor(goal / spacing), checkpoints.length - 1)]!;
      if (playhead.arena.tick > goal || playhead.arena.tick < checkpoint.arena.tick) playhead = checkpoint;
      for (let i = 0; i < budget && playhead.arena.tick < goal; i++) tick();
      return playhead.arena;
    },
  };
}
