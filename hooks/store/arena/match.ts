import {
  along,
  botMessages,
  centreOf,
  createArena,
  createRecorder,
  DEFAULT_SETTINGS,
  LIVING_SETTINGS,
  post,
  YOU,
  type Arena,
  type Difficulty,
  type PlayerMessage,
  type Vector,
} from '../../../domain/arena/index.ts';

export interface Setup {
  readonly name: string;
  readonly difficulty: Difficulty;
  readonly livingFood: boolean;
}

/** A genus, like the bots' names, so it reads the same in every language. */
export const DEFAULT_NAME = 'Paramecium';

export const DEFAULT_SETUP: Setup = { name: '', difficulty: 'normal', livingFood: false };

/** What the player is holding down. */
export interface Controls {
  /** From the centre of the player's cells to the pointer. */
  readonly steering: Vector;
  readonly ejecting: boolean;
}

const TICKS_BETWEEN_EJECTS = 4;

/** A recorded match between the player and the bots. */
export function createMatch(seed: number, { difficulty, livingFood }: Setup) {
  const start = createArena(seed, livingFood ? LIVING_SETTINGS : DEFAULT_SETTINGS);
  const recorder = createRecorder(seed, start);
  let outbox: PlayerMessage[] = [];
  let lastEject = -Infinity;

  return {
    start,
    replay: () => recorder.replay(),
    send: (message: PlayerMessage) => void outbox.push(message),

    /** The pointer goes first, so that a split or an eject is aimed where it is now. */
    tick(arena: Arena, { steering, ejecting }: Controls): Arena {
      const cells = arena.players.get(YOU)?.cells;
      if (cells?.length)
        outbox.unshift({ type: 'move', player: YOU, ...along(centreOf(cells), steering, 1) });
      if (outbox.some(({ type }) => type === 'eject')) lastEject = arena.tick;
      else if (ejecting && arena.tick >= lastEject + 2 * TICKS_BETWEEN_EJECTS) {
        // A long first wait tells a tap from a hold.
        outbox.push({ type: 'eject', player: YOU });
        lastEject = arena.tick - TICKS_BETWEEN_EJECTS;
      }
      const messages = [...outbox, ...botMessages(arena, difficulty)];
      outbox = [];
      return recorder.tick(post(arena, messages));
    },
  };
}
