import type { Player, Virus } from '../state/arena.ts';
import type { ArenaCell } from '../state/cell.ts';
import { ZERO } from '../state/geometry.ts';

// Cells, viruses and players as rows of whole numbers, and back. The fields that change most come first, so that the
// mask of changed fields is usually small enough for one byte.

export type SyncRow = readonly number[];

const STEPS_PER_UNIT = 2;
const STEPS_PER_MASS = 4;
const STEPS_PER_HEADING = 30;
export const NONE = -1;

// `| 0` also turns −0 into 0.
const steps = (units: number) => Math.round(units * STEPS_PER_UNIT) | 0;
const pointAt = (x = 0, y = 0) => ({ x: x / STEPS_PER_UNIT, y: y / STEPS_PER_UNIT });

export const cellRow = ({ x, y, mass, z, kind, owner }: ArenaCell): SyncRow => [
  steps(x),
  steps(y),
  Math.max(1, Math.floor(mass * STEPS_PER_MASS)),
  z,
  Number(kind === 'ejected'),
  owner,
];

/** What only its owner is told of a cell, in order to predict it. */
export function ownCellRow({ kind, directionPoint, mergeAt }: ArenaCell): SyncRow {
  const goal = kind === 'splitted' ? directionPoint : ZERO;
  return [Number(kind === 'splitted'), steps(goal.x), steps(goal.y), Math.ceil(mergeAt)];
}

export function cellOf(id: number, row: SyncRow, ownRow: SyncRow = []): ArenaCell {
  const [x, y, mass = 0, z, isEjected, owner = 0] = row;
  const [isInFlight, goalX, goalY, mergeAt = 0] = ownRow;
  const ownKind = isInFlight ? 'splitted' : 'usual';
  return {
    id,
    owner,
    kind: isEjected ? 'ejected' : ownKind,
    ...pointAt(x, y),
    mass: mass / STEPS_PER_MASS,
    directionPoint: pointAt(goalX, goalY),
    z: z ? 1 : 0,
    mergeAt,
  };
}

export const virusRow = ({ x, y }: Virus): SyncRow => [steps(x), steps(y)];

export const virusOf = (id: number, [x, y]: SyncRow): Virus => ({ id, ...pointAt(x, y) });

/** What only a player is told of itself. */
export const lifeRow = (player: Player): SyncRow => [
  steps(player.averagePoint.x),
  steps(player.averagePoint.y),
  Math.round(player.heading.x * STEPS_PER_HEADING) | 0,
  Math.round(player.heading.y * STEPS_PER_HEADING) | 0,
  Math.floor(player.peakScore),
  player.pelletsEaten,
  player.cellsEaten,
  player.bornAt,
  player.death?.tick ?? NONE,
  player.death?.eatenBy ?? NONE,
];

export function playerOf(id: number, name: string, cells: readonly ArenaCell[], life: SyncRow = []): Player {
  const [x, y, headingX = 0, headingY = 0, peakScore = 0, pelletsEaten = 0, cellsEaten = 0] = life;
  const [bornAt = 0, diedAt = NONE, eatenBy = NONE] = life.slice(7);
  return {
    id,
    name,
    cells,
    pointer: pointAt(x, y),
    averagePoint: pointAt(x, y),
    heading: { x: headingX / STEPS_PER_HEADING, y: headingY / STEPS_PER_HEADING },
    bornAt,
    peakScore,
    pelletsEaten,
    cellsEaten,
    death: diedAt === NONE ? null : { tick: diedAt, eatenBy },
  };
}
