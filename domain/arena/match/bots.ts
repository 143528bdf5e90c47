import { scramble } from '../../cells/random.ts';
import type { Arena, PlayerMessage } from '../state/arena.ts';
import { decide, surroundingsOf, type Skill } from './bot-strategy.ts';

// A replay stores what the bots said, not how they thought, so anything here may change between releases.

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const NOVICE: Skill = {
  reactionTicks: 14,
  fleeRange: 60,
  huntRange: 150,
  leadTicks: 0,
  splitChance: 0,
  idleChance: 0.7,
  graceSeconds: 30,
  humanPreyWeight: 1,
};
const CASUAL: Skill = {
  reactionTicks: 11,
  fleeRange: 130,
  huntRange: 260,
  leadTicks: 0,
  splitChance: 0.05,
  idleChance: 0.3,
  graceSeconds: 25,
  humanPreyWeight: 1,
};
const SKILLED: Skill = {
  reactionTicks: 7,
  fleeRange: 220,
  huntRange: 420,
  leadTicks: 3,
  splitChance: 0.2,
  idleChance: 0.08,
  graceSeconds: 15,
  humanPreyWeight: 1,
};
const EXPERT: Skill = {
  reactionTicks: 3,
  fleeRange: 320,
  huntRange: 800,
  leadTicks: 8,
  splitChance: 0.9,
  idleChance: 0,
  graceSeconds: 12,
  humanPreyWeight: 6,
};

/** Bots take these skills in turn. Equal bots would grow alike, and leave a newcomer nobody to eat. */
const SKILLS: Record<Difficulty, readonly Skill[]> = {
  easy: [NOVICE, CASUAL, NOVICE, NOVICE],
  normal: [NOVICE, SKILLED, CASUAL, SKILLED],
  hard: [SKILLED, EXPERT, EXPERT, EXPERT],
};

const RESPAWN_SECONDS = 3;

/** What the bots, given as names by number, say before the next tick. Bots keep no state: they only look at the arena. */
export function botMessages(
  arena: Arena,
  difficulty: Difficulty,
  bots: ReadonlyMap<number, string>,
): PlayerMessage[] {
  const skills = SKILLS[difficulty];
  const surroundings = surroundingsOf(arena, (player) => bots.has(player));
  const messages: PlayerMessage[] = [];
  for (const [id, name] of bots) {
    const skill = skills[id % skills.length]!;
    if (arena.tick > 0 && (arena.tick + id) % skill.reactionTicks !== 0) continue;
    const bot = arena.players.get(id);
    if (!bot || bot.death) {
      if (!bot || arena.tick >= bot.death!.tick + RESPAWN_SECONDS * arena.settings.ticksPerSecond)
        messages.push({ type: 'join', player: id, name });
    } else {
      const roll = scramble(arena.random ^ scramble(arena.tick * bots.size + id)) / 0x1_0000_0000;
      const { target, split } = decide(surroundings, bot, skill, roll);
      messages.push({ type: 'move', player: id, x: target.x, y: target.y });
      if (split) messages.push({ type: 'split', player: id });
    }
  }
  return messages;
}
