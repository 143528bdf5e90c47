import type { Arena, Difficulty, Setup } from '../../../domain/arena/index.ts';

/** How one of the player's lives went. */
export interface Summary extends Setup {
  readonly score: number;
  readonly seconds: number;
  readonly bestRank: number;
  readonly pelletsEaten: number;
  readonly cellsEaten: number;
  /** Null if the player left, or the eater has. */
  readonly eatenBy: string | null;
}

export interface BestScore extends Setup, Pick<Summary, 'score' | 'seconds' | 'bestRank'> {
  /** In ISO 8601. */
  readonly date: string;
}

/** The scores of one difficulty, best first. */
export const bestOn = (scores: readonly BestScore[], difficulty: Difficulty): BestScore[] =>
  scores.filter((entry) => entry.difficulty === difficulty).sort((a, b) => b.score - a.score);

/** Everyone starts level, so the ranks of a match's first seconds mean nothing. */
export const ranksCount = (arena: Arena): boolean => arena.tick >= 5 * arena.settings.ticksPerSecond;

export function summaryOf(arena: Arena, you: number, setup: Setup, bestRank: number): Summary {
  const { name, peakScore, bornAt, pelletsEaten, cellsEaten, death } = arena.players.get(you)!;
  return {
    ...setup,
    name,
    score: Math.floor(peakScore),
    seconds: Math.floor(Math.max(0, (death?.tick ?? arena.tick) - bornAt) / arena.settings.ticksPerSecond),
    bestRank: Math.min(bestRank, arena.players.all.length),
    pelletsEaten,
    cellsEaten,
    eatenBy: (death && arena.players.get(death.eatenBy)?.name) ?? null,
  };
}
