import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { LIFE, ruleOf } from '../../../domain/rules/index.ts';
import {
  emptyHaul,
  mergeHauls,
  rangesLeft,
  requireSameSearch,
  requireSearchable,
  searchableRule,
  SOUP_LIMIT,
  soupsIn,
  symmetryOf,
  validRange,
  type Haul,
} from '../../../domain/search/index.ts';
import { Checkpoint } from '../hauls/checkpoint.ts';
import { HaulFile } from '../hauls/haul-file.ts';
import { printHaul } from '../hauls/report.ts';
import { grouped, logLine, UsageError } from '../console/output.ts';
import { untilInterrupted } from '../console/interruption.ts';
import { ProgressLine, progressOf } from '../console/progress.ts';
import { searchInThreads } from '../threads/soups.ts';
import { effortOf, labelErrors, largeCount, ruleOption, threadCount } from '../input/flags.ts';

interface SearchFlags {
  readonly rule?: string;
  readonly symmetry?: string;
  readonly seed?: string;
  readonly from: string;
  readonly soups: string;
  readonly effort: string;
  readonly threads?: string;
  readonly out?: string;
  readonly json?: boolean;
  readonly cache: string;
}

/** A flag that is left out takes its value from the checkpoint, so that the same command goes on with a random seed. */
function planOf(flags: SearchFlags, earlier?: Haul) {
  const { rule = earlier ? ruleOf(earlier.rule) : LIFE, topology } = ruleOption(flags.rule);
  if (topology && (topology.kind !== 'plane' || topology.surface)) {
    throw new UsageError(
      '--rule: Soups are searched on the plane, so leave out the bounded grid after the colon.',
    );
  }
  searchableRule(rule);
  const symmetry = labelErrors('--symmetry', () => symmetryOf(flags.symmetry ?? earlier?.symmetry ?? 'C1'));
  const range = validRange({
    seed: flags.seed ?? earlier?.ranges[0]?.seed ?? `p_${randomBytes(6).toString('hex')}_`,
    from: largeCount('--from', flags.from, 0, SOUP_LIMIT),
    soups: largeCount('--soups', flags.soups, 1, SOUP_LIMIT),
  });
  const threads = threadCount(flags.threads ?? String(availableParallelism()));
  return { rule, symmetry, range, threads, effort: effortOf(flags.effort) };
}

export async function search(flags: SearchFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  const file = out === undefined ? undefined : new HaulFile(out);
  const earlier = await file?.read();
  const { rule, symmetry, range, threads, effort } = planOf(flags, earlier);
  const empty = emptyHaul(rule.notation, symmetry);
  let haul = earlier ?? empty;
  labelErrors(out ?? '', () => requireSameSearch(haul, empty));
  const ranges = rangesLeft(range, haul.ranges);
  const toDo = soupsIn(ranges);
  if (toDo < range.soups) logLine(`${out} already holds ${grouped(range.soups - toDo)} of these soups.`);
  requireSearchable(rule, symmetry);

  const checkpoint = file && new Checkpoint(file, haul);
  const progress = new ProgressLine();
  const started = performance.now();
  let done = 0;
  await untilInterrupted(async (stop) => {
    try {
      const setup = { rule, symmetry, effort, cacheBytes: Number(flags.cache) * 2 ** 20 };
      await searchInThreads(setup, ranges, { threads, signal: stop.signal }, (batch) => {
        haul = mergeHauls([haul, batch]);
        done += batch.soups;
        checkpoint?.add(batch, (error) => stop.abort(error));
        progress.report(
          () =>
            `${progressOf('soups', range.soups, toDo - done, done, started)}, ${grouped(haul.census.length)} kinds of object`,
        );
      });
    } finally {
      progress.clear();
      if (checkpoint) haul = await checkpoint.finish();
    }
  });

  if (done < toDo) {
    logLine(
      `Stopped with ${grouped(toDo - done)} soups left.${checkpoint ? ' Run the same command to go on.' : ''}`,
    );
  }
  await printHaul(haul, flags.json || flags.out === '-');
}
