import type { Virus } from '../state/arena.ts';
import { radiusOf, type ArenaCell } from '../state/cell.ts';
import { distance } from '../state/geometry.ts';
import { indexOf } from '../state/nearby.ts';
import { split } from './launch.ts';
import type { MutableArena } from './mutable.ts';
import type { Paths } from './paths.ts';
import { clearanceIn, openPlace, type Clearance } from './spawning.ts';

/** Adds viruses until the arena has its number of them. */
export function replenishViruses(arena: MutableArena): void {
  const radius = radiusOf(arena.settings.virusMass, arena.settings);
  const fromPlayers = clearanceIn(arena);
  // A place beside another virus counts as having no room to spare, so it is chosen only if all others touch a player.
  const clearance: Clearance = (at, enough) =>
    fromPlayers(at, arena.viruses.some((virus) => distance(at, virus) < 4 * radius) ? radius : enough);
  while (arena.viruses.length < arena.settings.viruses) {
    const { x, y } = openPlace(arena, radius, clearance);
    arena.viruses = [...arena.viruses, { id: arena.nextId++, x, y }];
  }
}

/** A cell that touches a lighter virus makes its player split, and the virus disappears. */
export function touchViruses(arena: MutableArena, paths: Paths): void {
  const { settings } = arena;
  const virusRadius = radiusOf(settings.virusMass, settings);
  const nearby = indexOf(arena.viruses, settings.size);
  const burst = new Set<Virus>();
  const reachOf = (cell: ArenaCell) => radiusOf(cell.mass, settings) + virusRadius;
  const touch = (virus: Virus, cell: ArenaCell) => {
    // The cell may have been halved by another virus a moment ago.
    if (cell.mass <= settings.virusMass || burst.has(virus)) return;
    if (paths.closest(cell, virus) >= reachOf(cell)) return;
    burst.add(virus);
    split(arena, arena.players.get(cell.owner)!);
  };
  for (const { cells } of arena.players.all) {
    // The halves that a split adds are left until the next tick.
    for (let i = 0, count = cells.length; i < count; i++) {
      const cell = cells[i]!;
      if (cell.mass > settings.virusMass) nearby(cell, reachOf(cell) + paths.length(cell), touch);
    }
  }
  arena.viruses = arena.viruses.filter((virus) => !burst.has(virus));
}
