import { isFoodFor } from '../mechanics/eating.ts';
import type { Arena, Player, Virus } from '../state/arena.ts';
import { heaviestOf, radiusOf, speedOf, type ArenaCell } from '../state/cell.ts';
import { along, direction, distance, ZERO, type Vector } from '../state/geometry.ts';
import { cellIndexOf, indexOf, type Nearby } from '../state/nearby.ts';
import { pelletsNear } from '../state/pellets.ts';

export interface Skill {
  /** Ticks between two decisions. */
  readonly reactionTicks: number;
  /** The gaps, from edge to edge, within which it flees and hunts. */
  readonly fleeRange: number;
  readonly huntRange: number;
  /** How many ticks ahead of its prey it aims. */
  readonly leadTicks: number;
  /** The chance of taking a split attack that would work. */
  readonly splitChance: number;
  /** The chance of idling when it could graze or hunt. */
  readonly idleChance: number;
  /** The seconds for which it leaves a small newcomer alone. */
  readonly graceSeconds: number;
  /**
   * A person's mass counts this many times over in the choice of prey. At 1, skilled bots mostly hunt one another, and
   * Hard is no harder.
   */
  readonly humanPreyWeight: number;
}

interface Surroundings {
  readonly arena: Arena;
  readonly isBot: (player: number) => boolean;
  readonly cells: Nearby<ArenaCell>;
  readonly viruses: Nearby<Virus>;
  readonly widest: number;
}

/** What one bot knows when it decides. It steers by its heaviest cell. */
interface Situation extends Surroundings {
  readonly bot: Player;
  readonly body: ArenaCell;
  readonly radius: number;
  readonly skill: Skill;
}

const GRAZING_RANGE = 260;
const WALL_RANGE = 260;
const VIRUS_RANGE = 140;
/** A pointer this far off is not reached before the next decision. */
const STRIDE = 400;
const IDLE_STRIDE = 70;

export function surroundingsOf(arena: Arena, isBot: Surroundings['isBot']): Surroundings {
  const { nearby, widest } = cellIndexOf(arena);
  return { arena, isBot, cells: nearby, viruses: indexOf(arena.viruses, arena.settings.size), widest };
}

/** Away from everything that could eat it, and from the walls, where it would be cornered. */
function escapeRoute({
  arena: { settings },
  cells,
  widest,
  bot,
  body,
  radius,
  skill,
}: Situation): Vector | null {
  let escape: Vector | null = null;
  cells(body, radius + skill.fleeRange + widest, (other) => {
    if (other.kind === 'ejected' || !isFoodFor(other, body, settings)) return;
    const gap = distance(body, other) - radius - radiusOf(other.mass, settings);
    if (gap < skill.fleeRange)
      escape = along(escape ?? ZERO, direction(other, body, bot.heading), 1.1 - gap / skill.fleeRange);
  });
  if (!escape) return null;
  const fear = (gap: number) => Math.max(0, 1 - (gap - radius) / WALL_RANGE);
  const fromWalls = {
    x: fear(body.x) - fear(settings.size - body.x),
    y: fear(body.y) - fear(settings.size - body.y),
  };
  return direction(ZERO, along(direction(ZERO, escape, bot.heading), fromWalls, 0.8), bot.heading);
}

function isSpared({ players, settings, tick }: Arena, cell: ArenaCell, skill: Skill): boolean {
  if (cell.kind === 'ejected' || cell.mass >= settings.splitMass) return false;
  return tick < players.get(cell.owner)!.bornAt + skill.graceSeconds * settings.ticksPerSecond;
}

/** The most mass for the distance. Crumbs are not worth a chase. */
function bestPrey({ arena, isBot, cells, body, radius, skill }: Situation): ArenaCell | null {
  const { settings } = arena;
  let best: ArenaCell | null = null;
  let bestWorth = 0;
  cells(body, 2 * radius + skill.huntRange, (other) => {
    const prize =
      !isBot(other.owner) && other.kind !== 'ejected' ? other.mass * skill.humanPreyWeight : other.mass;
    if (!isFoodFor(body, other, settings) || (other.kind !== 'ejected' && prize < body.mass / 25)) return;
    const gap = distance(body, other) - radius - radiusOf(other.mass, settings);
    const worth = prize / (Math.max(0, gap) + radius);
    if (gap < skill.huntRange && worth > bestWorth && !isSpared(arena, other, skill))
      [best, bestWorth] = [other, worth];
  });
  return best;
}

/** Toward the nearest pellet, favouring those ahead so that it does not dither; toward the middle if none is near. */
function grazingRoute({ arena, bot, body, radius }: Situation): Vector {
  const ahead = along(body, bot.heading, radius + 40);
  let best: Vector = { x: arena.settings.size / 2, y: arena.settings.size / 2 };
  let nearest = Infinity;
  pelletsNear(arena, ahead, GRAZING_RANGE, GRAZING_RANGE, (pellet) => {
    const away = distance(ahead, pellet);
    if (away < nearest) [best, nearest] = [pellet, away];
  });
  return direction(body, best, bot.heading);
}

/** Bends a heading round the viruses that would split it. */
function avoidingViruses(
  { arena: { settings }, viruses, body, radius, skill }: Situation,
  heading: Vector,
): Vector {
  if (body.mass <= settings.virusMass) return heading;
  const touching = radius + radiusOf(settings.virusMass, settings);
  const range = VIRUS_RANGE + speedOf(body.mass, settings) * skill.reactionTicks;
  let bent = heading;
  viruses(body, touching + range, (virus) => {
    const closeness = 1 - (distance(body, virus) - touching) / range;
    const away = direction(virus, body, heading);
    if (closeness <= 0 || away.x * heading.x + away.y * heading.y > 0) return;
    const side = away.x * heading.y - away.y * heading.x >= 0 ? 1 : -1;
    bent = along(along(bent, away, 2 * closeness), { x: -away.y, y: away.x }, 2 * side * closeness);
  });
  return direction(ZERO, bent, heading);
}

function splitWouldCatch(
  { arena: { settings }, bot, body, radius }: Situation,
  prey: ArenaCell,
  at: Vector,
): boolean {
  return (
    prey.kind !== 'ejected' &&
    bot.cells.length <= 2 &&
    body.mass >= Math.max(settings.splitMass, 2 * settings.eatRatio * prey.mass) &&
    distance(body, at) < 0.8 * settings.splitDistance + radius
  );
}

/** Flee, or else hunt, or else graze. `roll` runs from 0 to 1. */
export function decide(surroundings: Surroundings, bot: Player, skill: Skill, roll: number) {
  const { arena, isBot, cells, viruses, widest } = surroundings;
  const body = heaviestOf(bot.cells);
  const radius = radiusOf(body.mass, arena.settings);
  const situation = { arena, isBot, cells, viruses, widest, bot, body, radius, skill };
  const go = (heading: Vector, length = STRIDE + radius) => ({
    target: along(body, avoidingViruses(situation, heading), length),
    split: false,
  });

  const escape = escapeRoute(situation);
  if (escape) return go(escape);
  if (1 - roll <= skill.idleChance) return go(bot.heading, IDLE_STRIDE);
  const prey = bestPrey(situation);
  if (!prey) return go(grazingRoute(situation));
  const preyHeading = direction(prey, prey.directionPoint, ZERO, 1);
  const target = along(prey, preyHeading, skill.leadTicks * speedOf(prey.mass, arena.settings));
  if (roll < skill.splitChance && splitWouldCatch(situation, prey, target)) return { target, split: true };
  // It aims beyond prey that moves, to keep its full speed, and exactly at prey that stands still.
  return go(direction(body, target, bot.heading), preyHeading === ZERO ? distance(body, prey) : undefined);
}
