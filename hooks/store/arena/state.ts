import type { StoreApi } from 'zustand/vanilla';
import type {
  Arena,
  Difficulty,
  Input,
  Member,
  Replay,
  Setup,
  Standing,
  Vector,
} from '../../../domain/arena/index.ts';
import type { Message } from '../../../domain/text/index.ts';
import type { Seat } from './connection.ts';
import type { Summary } from './summary.ts';

/** Where the states on the screen come from: a match on this page, a room on a server, or a replay. */
export interface MatchFeed {
  /** The number of the player whose match it is. */
  readonly you: number;
  readonly start: Arena;
  /** A room, or a room's replay: there may be other people among the bots. */
  readonly isShared: boolean;
  /** The state to show after `arena`. */
  tick(arena: Arena, input: Input): Arena;
  replay(signal?: AbortSignal): Replay | Promise<Replay>;
}

/** In the lobby the bots play on their own, behind the form. A room that is `lost` stands still at its last state. */
export type Mode = 'lobby' | 'playing' | 'dead' | 'spectating' | 'replay' | 'lost';

/**
 * `none` if the page knows of no server, and `offline` if it is unreachable because the device has no network. In an
 * `outage` it answers, but finds only some of the rooms.
 */
export type ServerStatus = 'none' | 'ready' | 'outage' | 'offline' | 'unreachable';

/** What a page that is unloaded in a room passes on to the next one. */
export interface Absence {
  readonly seat: Seat;
  readonly invitation: string | null;
  readonly wasWatching: boolean;
  /** Of the present life so far, or else of the last. */
  readonly summary: Summary | null;
}

export interface ReplayStatus {
  readonly ticks: number;
  readonly speed: number;
  /** The position that a seek has yet to reach. */
  readonly seeking: number | null;
  /** It ended in another state than the recorded one. */
  readonly diverged: boolean;
}

interface RoomStatus {
  readonly difficulty: Difficulty;
  readonly members: readonly Member[];
  readonly isConnected: boolean;
}

export interface ArenaState {
  readonly mode: Mode;
  /** An online match goes on, and only the player's cells stop. */
  readonly paused: boolean;
  readonly setup: Setup;
  readonly arena: Arena;
  /** The state that this match or replay began with. */
  readonly start: Arena;
  /** The tick before, for drawing in between. */
  readonly previous: Arena;
  /** Refreshed a few times a second, which is as fast as it can be read. */
  readonly standings: readonly Standing[];
  /** The player whose match it is. */
  readonly you: number;
  /** A room or its replay, where people are marked among the bots. */
  readonly isShared: boolean;
  /** The player whom the camera follows. */
  readonly followed: number | null;
  readonly summary: Summary | null;
  readonly replayStatus: ReplayStatus | null;

  readonly server: ServerStatus;
  /** The name of the private room that the player is in, or that the lobby offers. */
  readonly invitation: string | null;
  /** The page is waiting for the server to let it in, or to let it back in after a reload. */
  readonly entering: 'anew' | 'again' | null;
  /** Why the last room could not be entered. */
  readonly trouble: Message | null;
  /** Null unless the mode is `lost`. */
  readonly loss: { readonly cause: Message; readonly hasReplay: boolean } | null;
  /** Null unless the match is online. */
  readonly room: RoomStatus | null;

  /** Leaves the match, the room or the replay. The lobby goes on offering a private room. */
  readonly openLobby: () => void;
  readonly declineInvitation: () => void;
  /** For the lobby. The match behind it starts again if it no longer fits. */
  readonly configure: (change: Partial<Setup>) => void;
  /** Starts a new match against bots and joins it. */
  readonly play: () => void;
  /** Joins the match of the invitation, or else a public one. */
  readonly playOnline: () => void;
  /** Makes a private room with the lobby's setup, and enters it as a spectator. */
  readonly invite: () => void;
  /** Stops waiting for the server, and forgets why it last refused. */
  readonly cancelEntry: () => void;
  readonly setServer: (server: ServerStatus) => void;
  /** For a page that is being unloaded. It ends a match against bots, but keeps the seat in a room. */
  readonly suspend: () => Absence | null;
  readonly resume: (absence: Absence) => void;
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
  /** The screen's width over its height. A server sends only what such a screen shows. */
  readonly setAspect: (aspect: number) => void;
  /** The match so far, or the replay on show. A room's has to be fetched, and may reject with a `Refusal`. */
  readonly replay: (signal?: AbortSignal) => Replay | Promise<Replay>;
  readonly watch: (replay: Replay) => void;
  /** To a position in the replay, in ticks from its start. */
  readonly seek: (position: number) => void;
  readonly setSpeed: (speed: number) => void;
  /** Runs the ticks that are due. Returns how far the time has got from `previous` to `arena`, from 0 to 1. */
  readonly elapse: (milliseconds: number) => number;
}

export type ArenaStore = StoreApi<ArenaState>;

/** Whether the player has something to lose by opening a replay: a match, or all that is left of one. */
export const hasOwnMatch = ({ mode, arena, you, room, loss }: ArenaState): boolean =>
  loss?.hasReplay ?? (room !== null || (mode !== 'replay' && arena.players.get(you) !== undefined));
