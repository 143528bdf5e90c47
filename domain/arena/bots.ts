import { scramble } from '../random.ts';
import { decide, sightOf, type Skill } from './bot-mind.ts';
import type { Arena, PlayerMessage } from './state.ts';

// A replay stores what the bots said, not how they thought, so anything here may change between releases.

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const DROWSY: Skill = {
  reaction: 14,
  caution: 60,
  hunting: 150,
  foresight: 0,
  boldness: 0,
  daydreaming: 0.7,
  mercy: 30,
  rivalry: 1,
};
const CASUAL: Skill = {
  reaction: 11,
  caution: 130,
  hunting: 260,
  foresight: 0,
  boldness: 0.05,
  daydreaming: 0.3,
  mercy: 25,
  rivalry: 1,
};
const KEEN: Skill = {
  reaction: 7,
  caution: 220,
  hunting: 420,
  foresight: 3,
  boldness: 0.2,
  daydreaming: 0.08,
  mercy: 15,
  rivalry: 1,
};
const FIERCE: Skill = {
  reaction: 3,
  caution: 320,
  hunting: 800,
  foresight: 8,
  boldness: 0.9,
  daydreaming: 0,
  mercy: 12,
  rivalry: 6,
};

/** Bots take these skills in turn. Equal bots would grow alike, and leave a newcomer nobody to eat. */
const LINE_UPS: Record<Difficulty, readonly Skill[]> = {
  easy: [DROWSY, CASUAL, DROWSY, DROWSY],
  normal: [DROWSY, KEEN, CASUAL, KEEN],
  hard: [KEEN, FIERCE, FIERCE, FIERCE],
};

export const BOTS = 29;
const RESPAWN_SECONDS = 3;

const NAMES = (
  'Amoeba Volvox Euglena Stentor Diatom Hydra Rotifer Daphnia Nostoc Vibrio Chlorella Spirulina ' +
  'Vorticella Didinium Arcella Bacillus Navicula Pandorina Cyclops Planaria Noctiluca Gonium Bodo Coleps ' +
  'Closterium Anabaena Ceratium Synura Lacrymaria'
).split(' ');

/** What players 1 to `count` say before the next tick. Bots keep no state: they only look at the arena. */
export function botMessages(arena: Arena, difficulty: Difficulty, count = BOTS): PlayerMessage[] {
  const lineUp = LINE_UPS[difficulty];
  const sight = sightOf(arena);
  const messages: PlayerMessage[] = [];
  for (let id = 1; id <= count; id++) {
    const skill = lineUp[id % lineUp.length]!;
    if (arena.tick > 0 && (arena.tick + id) % skill.reaction !== 0) continue;
    const bot = arena.players.get(id);
    if (!bot || bot.death) {
      if (!bot || arena.tick >= bot.death!.tick + RESPAWN_SECONDS * arena.settings.ticksPerSecond)
        messages.push({ type: 'join', player: id, name: NAMES[(id - 1) % NAMES.length]! });
    } else {
      const luck = scramble(arena.random ^ scramble(arena.tick * count + id)) / 0x1_0000_0000;
      const { target, split } = decide(sight, bot, skill, luck);
      messages.push({ type: 'move', player: id, x: target.x, y: target.y });
      if (split) messages.push({ type: 'split', player: id });
    }
  }
  return messages;
}
