import * as v from 'valibot';
import { resized } from '../../cells/grid.ts';
import { emptyFood } from '../mechanics/food.ts';
import { MAX_PLAYER, type Arena } from '../state/arena.ts';
import { Roster } from '../state/roster.ts';
import { between, PLAYER_NUMBER, UINT32, wholeBetween } from '../state/schemas.ts';
import type { ArenaSettings } from '../state/settings.ts';

// A state between two ticks as JSON, for a replay that begins in the middle of a match.

const COUNT = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const COORDINATE = between(-1e6, 1e6);
const POINT = v.object({ x: COORDINATE, y: COORDINATE });
const listOf = <T extends v.GenericSchema>(item: T, most: number) => v.pipe(v.array(item), v.maxLength(most));

const CELL = v.object({
  id: COUNT,
  owner: PLAYER_NUMBER,
  kind: v.picklist(['usual', 'ejected', 'splitted']),
  ...POINT.entries,
  mass: between(1e-6, 1e12),
  directionPoint: POINT,
  z: v.picklist([0, 1]),
  mergeAt: between(0, Number.MAX_SAFE_INTEGER),
});

const PLAYER = v.pipe(
  v.object({
    id: PLAYER_NUMBER,
    name: v.pipe(v.string(), v.maxLength(64)),
    cells: listOf(CELL, 64),
    pointer: POINT,
    averagePoint: POINT,
    heading: POINT,
    bornAt: COUNT,
    peakScore: between(0, 1e12),
    pelletsEaten: COUNT,
    cellsEaten: COUNT,
    death: v.nullable(v.object({ tick: COUNT, eatenBy: PLAYER_NUMBER })),
  }),
  v.check(({ cells, death }) => (death === null) === cells.length > 0),
  v.check(({ id, cells }) => cells.every(({ owner, kind }) => owner === id && kind !== 'ejected')),
);

export const SNAPSHOT = v.object({
  tick: COUNT,
  random: UINT32,
  nextId: COUNT,
  players: listOf(PLAYER, MAX_PLAYER + 1),
  ejected: listOf(v.object({ ...CELL.entries, kind: v.literal('ejected') }), 100_000),
  viruses: listOf(v.object({ id: COUNT, ...POINT.entries }), 1000),
  /** The words of the food board. */
  food: v.array(UINT32),
});

type StoredArena = v.InferOutput<typeof SNAPSHOT>;

/**
 * The checksum covers this as JSON text. Parsing gives the fields the schema's order, which is the order that a reader
 * gets.
 */
export const snapshotOf = (arena: Arena): StoredArena =>
  v.parse(SNAPSHOT, { ...arena, players: arena.players.all, food: [...arena.food.grid.words] });

/** Null if the food board does not fit the settings. */
export function arenaOf(snapshot: StoredArena, settings: ArenaSettings): Arena | null {
  const empty = emptyFood(settings);
  if (snapshot.food.length !== empty.grid.words.length) return null;
  const { width, height } = empty.grid;
  const grid = resized({ ...empty.grid, words: Uint32Array.from(snapshot.food) }, width, height);
  return { ...snapshot, settings, queue: [], players: Roster.of(snapshot.players), food: { ...empty, grid } };
}
