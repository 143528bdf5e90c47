import type { Arena, Input, Replay } from '../../../domain/arena/index.ts';

/** Where the states on the screen come from: a match on this page, a room on a server, or a replay. */
export interface Source {
  /** The number of the player whose match it is. */
  readonly you: number;
  readonly start: Arena;
  /** A room, or a room's replay: there may be other people among the bots. */
  readonly isShared: boolean;
  /** The state to show after `arena`. */
  tick(arena: Arena, input: Input): Arena;
  replay(signal?: AbortSignal): Replay | Promise<Replay>;
}
