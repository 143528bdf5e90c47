import { MAX_PLAYER, type Arena, type PlayerMessage } from '../state/arena.ts';
import { centreOf, massOf } from '../state/cell.ts';
import { along, ZERO, type Vector } from '../state/geometry.ts';
import { BOT_NAMES, personName } from '../state/names.ts';
import { botMessages, type Difficulty } from './bots.ts';

/** Bots fill a match up to this many players. */
export const PLACES = 30;

export interface RoomSetup {
  readonly difficulty: Difficulty;
  readonly livingFood: boolean;
}

/** What a person chooses in the lobby. */
export interface Setup extends RoomSetup {
  readonly name: string;
}

export const DEFAULT_SETUP: Setup = { name: '', difficulty: 'normal', livingFood: false };

export type PlayerCommand = 'join' | 'split' | 'eject';

/** What a person does during one tick. */
export interface Input {
  /**
   * From the centre of the player's cells to the pointer. A position would be behind the moving cells by the time that
   * a server got it.
   */
  readonly steering: Vector;
  readonly commands: ReadonlySet<PlayerCommand>;
}

/** The pointer goes first, so that a split or an eject is aimed where it is now. */
export function messagesOf(arena: Arena, player: number, name: string, input: Input): PlayerMessage[] {
  const cells = arena.players.get(player)?.cells;
  const messages: PlayerMessage[] = [];
  if (cells?.length) messages.push({ type: 'move', player, ...along(centreOf(cells), input.steering, 1) });
  for (const type of input.commands)
    messages.push(type === 'join' ? { type, player, name } : { type, player });
  return messages;
}

/** Someone in a match, who may be playing or watching. */
export interface Person {
  readonly id: number;
  name: string;
  steering: Vector;
  /** For the next tick. */
  readonly commands: Set<PlayerCommand>;
}

export type ArenaMatch = ReturnType<typeof createMatch>;

/** Who takes part, and what they say. The page runs one for a single person, and the server one for each room. */
export function createMatch(difficulty: Difficulty, places = PLACES) {
  const people = new Map<number, Person>();
  const bots = new Map<number, string>();
  let leavers: number[] = [];
  let lastId = -1;

  /** Numbers are reused only after all the others, so that a newcomer is not taken for someone who has just left. */
  function freeId(): number {
    do lastId = (lastId + 1) % (MAX_PLAYER + 1);
    while (people.has(lastId) || bots.has(lastId));
    return lastId;
  }

  function addBot() {
    const taken = new Set(bots.values());
    bots.set(
      freeId(),
      BOT_NAMES.find((name) => !taken.has(name)) ?? BOT_NAMES[bots.size % BOT_NAMES.length]!,
    );
  }

  /** It takes the lightest bot, whose going changes the match least. */
  function removeBot(arena: Arena) {
    const scoreOf = (id: number) => massOf(arena.players.get(id)?.cells ?? []);
    const lightest = [...bots.keys()].reduce((best, id) => (scoreOf(id) < scoreOf(best) ? id : best));
    bots.delete(lightest);
    leavers.push(lightest);
  }

  return {
    people: people as ReadonlyMap<number, Person>,
    /** Their names, by number. */
    bots: bots as ReadonlyMap<number, string>,

    enter(name: string): Person {
      const taken = Array.from(people.values(), (other) => other.name);
      const person = {
        id: freeId(),
        name: personName(name, taken),
        steering: ZERO,
        commands: new Set<PlayerCommand>(),
      };
      people.set(person.id, person);
      return person;
    },

    leave({ id }: Person): void {
      if (people.delete(id)) leavers.push(id);
    },

    /** The messages of the people and the bots for the next tick. Taking them empties the people's commands. */
    takeMessages(arena: Arena): PlayerMessage[] {
      const emptyPlaces = Math.max(0, places - people.size);
      while (bots.size < emptyPlaces) addBot();
      while (bots.size > emptyPlaces) removeBot(arena);
      const messages = leavers.map((player): PlayerMessage => ({ type: 'leave', player }));
      leavers = [];
      for (const person of people.values()) {
        messages.push(...messagesOf(arena, person.id, person.name, person));
        // V8 allocates in `clear` even when the set is empty, and this runs for everyone in every tick.
        if (person.commands.size > 0) person.commands.clear();
      }
      return messages.concat(botMessages(arena, difficulty, bots));
    },
  };
}
