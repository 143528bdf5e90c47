import { clamp, power, type Vector } from './geometry.ts';
import type { ArenaSettings } from './settings.ts';

type CellKind = 'usual' | 'ejected' | 'splitted';

export interface ArenaCell extends Vector {
  readonly id: number;
  /** Ejected mass keeps its owner only for its colour. */
  readonly owner: number;
  readonly kind: CellKind;
  readonly mass: number;
  readonly directionPoint: Vector;
  /** The draw priority: 0 while the cell touches a heavier one. */
  readonly z: 0 | 1;
  /** The first tick at which it may merge. */
  readonly mergeAt: number;
}

export const radiusOf = (mass: number, settings: ArenaSettings): number =>
  settings.radiusFactor * Math.sqrt(mass);

export const speedOf = (mass: number, settings: ArenaSettings): number =>
  settings.speed * power(Math.sqrt(settings.startMass / mass), settings.slowing);

export function massOf(cells: readonly ArenaCell[]): number {
  let mass = 0;
  for (let i = 0; i < cells.length; i++) mass += cells[i]!.mass;
  return mass;
}

export const heaviestOf = (cells: readonly ArenaCell[]): ArenaCell =>
  cells.reduce((heaviest, cell) => (cell.mass > heaviest.mass ? cell : heaviest));

/** The centre of mass of at least one cell. */
export function centreOf(cells: readonly ArenaCell[]): Vector {
  const total = massOf(cells);
  let x = 0;
  let y = 0;
  for (const cell of cells) {
    x += cell.x * (cell.mass / total);
    y += cell.y * (cell.mass / total);
  }
  return { x, y };
}

/** A cell flattens against a wall by half its radius; if it stayed round, corners would shelter small ones. */
export const wallGap = (mass: number, settings: ArenaSettings): number =>
  Math.min(radiusOf(mass, settings), settings.size) / 2;

export function withinWalls(at: Vector, mass: number, settings: ArenaSettings): Vector {
  const gap = wallGap(mass, settings);
  return { x: clamp(at.x, gap, settings.size - gap), y: clamp(at.y, gap, settings.size - gap) };
}

/** With their centres closer than this, the smaller cell lies far enough inside the larger to be eaten or to merge. */
export const coveringDistance = (larger: ArenaCell, smaller: ArenaCell, settings: ArenaSettings): number =>
  radiusOf(larger.mass, settings) - (2 * settings.overlap - 1) * radiusOf(smaller.mass, settings);
