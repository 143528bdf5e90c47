import { setImmediate } from 'node:timers/promises';
import {
  describeParent,
  PARENT_LIMITS,
  searchParent,
  type ParentOptions,
  type ParentSearch,
} from '../../../domain/find/index.ts';
import { writePattern } from '../../../domain/formats/index.ts';
import { render, unwrap } from '../../../domain/text/index.ts';
import { population, type World } from '../../../domain/world/index.ts';
import { untilInterrupted } from '../console/interruption.ts';
import { logLine, UsageError } from '../console/output.ts';
import { ProgressLine } from '../console/progress.ts';
import { contentsIn, forEachFile, patternIn } from '../input/files.ts';
import { ruleOption, wholeNumber } from '../input/flags.ts';

interface ParentFlags extends Omit<ParentOptions, 'generations'> {
  readonly generations: string;
  readonly rule?: string;
  readonly out?: string;
  readonly json?: boolean;
}

/** Ctrl-C ends the search with what it has. */
async function searched(target: World, options: ParentOptions): Promise<ParentSearch> {
  const line = new ProgressLine();
  const started = Date.now();
  let state!: ParentSearch;
  await untilInterrupted(async ({ signal }) => {
    for await (state of searchParent(target, options)) {
      const { parent } = state;
      const sought = parent ? `a parent of under ${population(parent)} cells` : 'a parent';
      line.report(() => `Looking for ${sought}, ${Math.round((Date.now() - started) / 1000)} s so far`);
      await setImmediate();
      if (signal.aborted) break;
    }
  });
  line.clear();
  return state;
}

export async function parent(file: string, flags: ParentFlags): Promise<void> {
  const { out, json } = flags;
  const generations = wholeNumber('--generations', flags.generations, 1, PARENT_LIMITS.generations);
  if (out === '-' && json) throw new UsageError('--out - and --json cannot share standard output.');
  const reading = ruleOption(flags.rule);
  const save =
    out === undefined ? undefined : await (await import('../saving/save.ts')).saverFor(out, 0n, 1n);

  async function answer({ world }: { world: World }) {
    const state = await searched(world, { ...flags, generations });
    const { parent: found, ...fields } = state;
    const description = render(describeParent(state));
    if (!found) return { fields: { ...fields, description, patterns: [] }, lines: [description] };
    await save?.({ start: found, end: found, step: 1n }, {});
    const rle = unwrap(writePattern(found, 'rle')).text;
    return {
      fields: { ...fields, description, patterns: [{ rle, population: population(found) }] },
      lines: [description, ...(save ? [] : rle.trimEnd().split('\n'))],
    };
  }

  // Standard output is then the pattern's alone.
  if (out === '-') logLine((await answer(patternIn(file, await contentsIn(file), reading))).lines[0]!);
  else await forEachFile([file], { ...reading, json }, answer);
}
