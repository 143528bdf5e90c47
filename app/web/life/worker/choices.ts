import {
  splitPatterns,
  type Pattern,
  type PatternText,
  type Section,
} from '../../../../domain/formats/index.ts';
import { attempt, type Problem } from '../../../../domain/text/index.ts';
import type { World } from '../../../../domain/world/index.ts';

/** A longer text is taken for one pattern. Should it hold more, the reader says so. */
const LONGEST_SPLIT = 2 ** 24;
/** Patterns are read for their pictures up to these limits, so that the choice appears without a wait. */
const PREVIEW = { count: 500, lengthOfEach: 2 ** 19, lengthOfAll: 2 ** 22 };

export type Candidate = Section & PatternText;

/** One of several patterns, as it is offered. Past the limits it has only its path, and perhaps a name. */
export interface Choice {
  readonly path?: string;
  readonly name?: string;
  readonly world?: World;
  readonly problem?: Problem;
}

export const candidatesIn = (texts: readonly PatternText[]): Candidate[] =>
  texts.flatMap(({ path, text }) => {
    const sections = text.length > LONGEST_SPLIT ? [{ text, linesAbove: 0 }] : splitPatterns(text);
    return sections.map((section) => ({ ...section, path }));
  });

export function choicesAmong(
  candidates: readonly Candidate[],
  read: (candidate: Candidate) => Pattern,
): Choice[] {
  let room = PREVIEW.lengthOfAll;
  return candidates.map((candidate, index) => {
    const { path, name, text } = candidate;
    if (index >= PREVIEW.count || text.length > Math.min(room, PREVIEW.lengthOfEach)) return { path, name };
    room -= text.length;
    const result = attempt(() => read(candidate));
    if (!result.ok) return { path, problem: result.error };
    return { path, name: result.value.name, world: result.value.world };
  });
}
