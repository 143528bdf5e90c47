import type { Arena, Input, Replay } from '../../../domain/arena/index.ts';

/** Where the states on the screen come from: a match on this page, a room on a server, or a replay. */
export interface Source {
  /** The number of the player whose match it is. */
  readonly you: number;
  readonly start: Arena;
  /** The state to show after `arena`. */
  tick(arena: Arena, input: Input): Arena;
  replay(): Replay | Promise<Replay>;
}
