import { writePattern } from '../formats/write.ts';
import { render } from '../text/message.ts';
import { unwrap } from '../text/problem.ts';
import { worldOfPhase } from './answer.ts';
import type { FindBox } from './spaces.ts';
import { describeFind, progressOf, type FindState } from './state.ts';

/** What a search has to say, as `petri find --json` prints it. */
export interface FindReport {
  /** `none` is proved for the box. A search that was stopped with no answer is `unknown`. */
  readonly result: 'found' | 'none' | 'unknown';
  /** Each is a generation 0, with its rule and its position in the box. */
  readonly patterns: readonly { readonly rle: string; readonly population: number }[];
  /** The box that was searched last. */
  readonly box: FindBox;
  /** Whether all of it was searched. */
  readonly exhausted: boolean;
  /** The same in a sentence, in English. */
  readonly description: string;
}

export const reportOf = (state: FindState): FindReport => ({
  result: progressOf(state).result,
  patterns: state.answers.map((cells) => ({
    rle: unwrap(writePattern(worldOfPhase(state.problem.rule, cells), 'rle')).text,
    population: cells.length,
  })),
  box: state.box,
  exhausted: state.end === 'exhausted',
  description: render(describeFind(state)),
});
