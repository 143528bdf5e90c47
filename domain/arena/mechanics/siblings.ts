import { coveringDistance, heaviestOf, radiusOf, speedOf } from '../state/cell.ts';
import { along, direction, distance, toward } from '../state/geometry.ts';
import type { ArenaSettings } from '../state/settings.ts';
import { moveCell, type MutableArena, type MutableCell, type MutablePlayer } from './mutable.ts';

const PULL = 0.8;

/** The lighter cell gives more way. A deep overlap is undone over several ticks, so that nothing jumps. */
function pushApart(a: MutableCell, b: MutableCell, player: MutablePlayer, settings: ArenaSettings): void {
  const depth = radiusOf(a.mass, settings) + radiusOf(b.mass, settings) - distance(a, b);
  if (depth <= 0) return;
  const push = Math.min(depth, 3 * settings.speed) / (a.mass + b.mass);
  const way = direction(a, b, player.heading);
  moveCell(a, along(a, way, -push * b.mass), settings);
  moveCell(b, along(b, way, push * a.mass), settings);
}

function merge(a: MutableCell, b: MutableCell, settings: ArenaSettings): void {
  const [larger, smaller] = a.mass >= b.mass ? [a, b] : [b, a];
  if (distance(larger, smaller) >= coveringDistance(larger, smaller, settings)) return;
  larger.mass += smaller.mass;
  smaller.mass = 0;
}

/** Small cells are faster, so without this pull they would run ahead for ever and never merge. */
function drawTogether(cells: MutableCell[], tick: number, settings: ArenaSettings): void {
  const ready = cells.filter((cell) => cell.kind === 'usual' && tick >= cell.mergeAt);
  if (ready.length < 2) return;
  const heaviest = heaviestOf(ready);
  for (const cell of ready)
    moveCell(cell, toward(cell, heaviest, PULL * speedOf(cell.mass, settings)), settings);
}

/** A player's own cells push apart until both are old enough, and then merge. Cells in flight pass through. */
export function settleSiblings({ players, settings, tick }: MutableArena): void {
  for (const player of players.all) {
    const { cells } = player;
    if (cells.length < 2) continue;
    drawTogether(cells, tick, settings);
    for (let i = 0; i < cells.length; i++) {
      for (let j = i + 1; j < cells.length; j++) {
        const a = cells[i]!;
        const b = cells[j]!;
        if (a.kind !== 'usual' || b.kind !== 'usual' || a.mass === 0 || b.mass === 0) continue;
        if (tick >= a.mergeAt && tick >= b.mergeAt) merge(a, b, settings);
        else pushApart(a, b, player, settings);
      }
    }
    player.cells = cells.filter((cell) => cell.mass > 0);
  }
}
