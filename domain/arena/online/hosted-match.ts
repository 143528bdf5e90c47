import type { Difficulty } from '../match/bots.ts';
import { createMatch, type Person } from '../match/match.ts';
import { post } from '../mechanics/messages.ts';
import { createArena } from '../mechanics/tick.ts';
import type { Replay } from '../replay/replay.ts';
import { createRollingRecorder } from '../replay/rolling-recorder.ts';
import { nextFollowed } from '../state/framing.ts';
import { ZERO } from '../state/geometry.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { listMembers } from './members.ts';
import type { ClientMessage, Update, Welcome } from './protocol.ts';
import { broadcastOf, createUpdateWriter, type UpdateWriter } from './update-writer.ts';

const TICKS_BETWEEN_LISTS = 5;
/** A page in a hidden tab says nothing. Its cells stop after this long, instead of running into a wall. */
const STEERING_SECONDS = 1;

/** A person's part in a hosted match. It outlasts a connection. */
export interface Participant {
  readonly name: string;
  /** Begins a connection. From then on, `update` must be sent after every tick. */
  connect(): Welcome;
  /** The cells stay, and the others are told that their owner is away. */
  disconnect(): void;
  receive(message: ClientMessage): void;
  update(): Update;
  replay(): Replay;
  /** The tick at which `replay` would begin. */
  replayStart(): number;
  leave(): void;
}

export type HostedMatch = ReturnType<typeof hostMatch>;

/** All of a room but its sockets and its clock. */
export function hostMatch(seed: number, settings: ArenaSettings, difficulty: Difficulty, places?: number) {
  const match = createMatch(difficulty, places);
  const away = new Set<number>();
  const lastMoves = new Map<Person, number>();
  let arena = createArena(seed, settings);
  const recorder = createRollingRecorder(seed, arena);
  let members = listMembers(arena, match, away);
  let broadcast = broadcastOf(arena, members);
  let membersChanged = false;

  function tick(): void {
    for (const [person, lastMove] of lastMoves)
      if (arena.tick > lastMove + STEERING_SECONDS * settings.ticksPerSecond) person.steering = ZERO;
    arena = recorder.tick(post(arena, match.takeMessages(arena)));
    if (membersChanged || arena.tick % TICKS_BETWEEN_LISTS === 0)
      members = listMembers(arena, match, away, members.rows);
    membersChanged = false;
    broadcast = broadcastOf(arena, members);
  }

  function enter(name: string): Participant {
    const person = match.enter(name);
    const enteredAt = arena.tick;
    const viewer = { followed: null as number | null, aspect: 1, heard: null as number | null, splits: 0 };
    let write: UpdateWriter;
    membersChanged = true;
    return {
      name: person.name,
      connect() {
        away.delete(person.id);
        write = createUpdateWriter(person.id);
        return { you: person.id, settings, difficulty };
      },
      disconnect: () => void away.add(person.id),
      receive(message) {
        if (message.type === 'split') viewer.splits++;
        if (message.type !== 'move') return void person.commands.add(message.type);
        person.steering = { x: message.x, y: message.y };
        lastMoves.set(person, arena.tick);
        viewer.heard = message.at;
        viewer.aspect = message.aspect;
        viewer.followed = message.follow ?? viewer.followed;
      },
      update() {
        const isAlive = Boolean(arena.players.get(person.id)?.cells.length);
        viewer.followed = isAlive ? person.id : nextFollowed(arena, viewer.followed);
        const update = write(broadcast, viewer);
        viewer.heard = null;
        viewer.splits = 0;
        return update;
      },
      replay: () => recorder.replay(person.id, enteredAt),
      replayStart: () => recorder.firstTick(enteredAt),
      leave() {
        match.leave(person);
        away.delete(person.id);
        lastMoves.delete(person);
        membersChanged = true;
      },
    };
  }

  return { tick, enter, arena: () => arena };
}
