import type { About, Pattern } from '../../../domain/formats/index.ts';
import type { SweepRow } from '../../../domain/search/index.ts';
import { forEachFile, printAnswer, type Answer } from './files.ts';
import { UsageError } from '../console/output.ts';
import type { SoupOptions } from './starting-world.ts';
import { ruleOption } from './flags.ts';

export interface InputFlags extends SoupOptions {
  readonly json?: boolean;
}

interface Input extends About, Pick<Pattern, 'world'> {
  /** For `--random`: what the cells were made from, in the terms of a sweep. */
  readonly soup?: Pick<SweepRow, 'rule' | 'width' | 'height' | 'edges' | 'density' | 'seed'>;
}

const SOUP_FLAGS = ['seed', 'width', 'height', 'edges'] as const;

/** Answers for each file, or for the one board that `--random` fills. */
export async function forEachInput(
  files: readonly string[],
  flags: InputFlags,
  answer: (input: Input, file: string) => Answer | Promise<Answer>,
): Promise<void> {
  const { json } = flags;
  if (flags.random === undefined) {
    const stray = SOUP_FLAGS.find((flag) => flags[flag] !== undefined);
    if (stray) throw new UsageError(`--${stray} goes with --random.`);
    if (files.length === 0) throw new UsageError('Give a file, a library id, an apgcode or --random.');
    return forEachFile(files, { ...ruleOption(flags.rule), json }, answer);
  }
  if (files.length > 0) throw new UsageError('The cells come from files or from --random. Give only one.');
  const { randomStart } = await import('./starting-world.ts');
  const input = await randomStart(flags);
  return printAnswer('random', json, () => answer(input, 'random'));
}
