import { ALIVE } from '../../cells/cell.ts';
import { draftOf, gridPopulation, gridState, writeState } from '../../cells/grid.ts';
import { advance } from '../../engine/advance.ts';
import { ruleAndTopologyOf } from '../../world/topology.ts';
import { emptyWorld, type FiniteWorld } from '../../world/world.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { randomBelow, type MutableArena } from './mutable.ts';

/** What living food grows from. The order is part of the replay format. */
const FOOD_PATTERNS = [
  '.O./..O/OOO', // glider, three times as likely as the others
  '.O./..O/OOO',
  '.O./..O/OOO',
  '.O..O/O..../O...O/OOOO.', // lightweight spaceship
  'OOO', // blinker
  '.OOO/OOO.', // toad
  'OO../OO../..OO/..OO', // beacon
  '..O....O../OO.OOOO.OO/..O....O..', // pentadecathlon
];

/** The empty sites that a pattern needs round it. */
const MARGIN = 3;

export function emptyFood({ size, pelletSpacing }: ArenaSettings): FiniteWorld {
  const side = Math.ceil(size / pelletSpacing);
  const { rule } = ruleAndTopologyOf('B3/S23');
  return emptyWorld(rule, { kind: 'torus', width: side, height: side }) as FiniteWorld;
}

/** Each way of sowing tries one random place, and returns how many pellets it added. */
function sowPellet(arena: MutableArena): number {
  const { grid } = arena.food;
  const column = randomBelow(arena, grid.width);
  const row = randomBelow(arena, grid.height);
  if (gridState(grid, column, row)) return 0;
  writeState(grid, column, row, ALIVE);
  return 1;
}

function sowPattern(arena: MutableArena): number {
  const { grid } = arena.food;
  const side = grid.width;
  const rows = FOOD_PATTERNS[randomBelow(arena, FOOD_PATTERNS.length)]!.split('/');
  const left = randomBelow(arena, side);
  const top = randomBelow(arena, side);
  const turn = randomBelow(arena, 8);
  const site = (x: number, y: number) => {
    const [across, down] = turn & 4 ? [y, x] : [x, y];
    return [
      (left + side + (turn & 1 ? -across : across)) % side,
      (top + side + (turn & 2 ? -down : down)) % side,
    ] as const;
  };
  const sites = [];
  for (let y = -MARGIN; y < rows.length + MARGIN; y++) {
    for (let x = -MARGIN; x < rows[0]!.length + MARGIN; x++) {
      if (gridState(grid, ...site(x, y))) return 0;
      if (rows[y]?.[x] === 'O') sites.push(site(x, y));
    }
  }
  for (const [column, row] of sites) writeState(grid, column, row, ALIVE);
  return sites.length;
}

/** Sows until the arena has its pellets or the tries run out. */
export function sow(arena: MutableArena, tries: number): void {
  const sowOnce = arena.settings.livingFood ? sowPattern : sowPellet;
  let missing = arena.settings.pellets - gridPopulation(arena.food.grid);
  for (let i = 0; i < tries && missing > 0; i++) missing -= sowOnce(arena);
}

/** Handles the food message. */
export function generateFood(arena: MutableArena): void {
  const { livingFood, ticksPerGeneration, sowingsPerTick } = arena.settings;
  if (livingFood && arena.tick % ticksPerGeneration === 0) {
    const next = advance(arena.food);
    arena.food = { ...next, grid: draftOf(next.grid) };
  }
  sow(arena, sowingsPerTick);
}
