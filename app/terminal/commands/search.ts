import { randomBytes } from 'node:crypto';
import { availableParallelism, constants } from 'node:os';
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
import { ProgressLine } from '../console/progress.ts';
import { searchInThreads } from '../threads/soups.ts';
import { labelErrors, ruleOption, threadCount, wholeNumber } from '../input/flags.ts';

interface SearchFlags {
  readonly rule?: string;
  readonly symmetry?: string;
  readonly seed?: string;
  readonly from: string;
  readonly soups: string;
  readonly threads?: string;
  readonly out?: string;
  readonly json?: boolean;
  readonly cache: string;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Also reads `1e6` and `1,000,000`. */
function soupCount(flag: string, text: string, least: number): number {
  const digits = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  const written = /^\d+(\.\d+)?e\d+$/i.test(digits) ? String(Number(digits)) : digits;
  return wholeNumber(flag, written, least, SOUP_LIMIT);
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
    from: soupCount('--from', flags.from, 0),
    soups: soupCount('--soups', flags.soups, 1),
  });
  const threads = threadCount(flags.threads ?? String(availableParallelism()));
  return { rule, symmetry, range, threads };
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return seconds < 48 * 3600
    ? `${(seconds / 3600).toFixed(1)} h`
    : `${grouped(Math.round(seconds / 86_400))} days`;
}

function progressText(haul: Haul, wanted: number, left: number, rate: number): string {
  const speed = rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate));
  return (
    `${grouped(wanted - left)} of ${grouped(wanted)} soups, ${speed} soups/s, ` +
    `${duration(left / rate)} left, ${grouped(haul.census.length)} kinds of object`
  );
}

export async function search(flags: SearchFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  const file = out === undefined ? undefined : new HaulFile(out);
  const earlier = await file?.read();
  const { rule, symmetry, range, threads } = planOf(flags, earlier);
  const empty = emptyHaul(rule.notation, symmetry);
  let haul = earlier ?? empty;
  labelErrors(out ?? '', () => requireSameSearch(haul, empty));
  const ranges = rangesLeft(range, haul.ranges);
  const toDo = soupsIn(ranges);
  if (toDo < range.soups) logLine(`${out} already holds ${grouped(range.soups - toDo)} of these soups.`);
  requireSearchable(rule, symmetry);

  const checkpoint = file && new Checkpoint(file, haul);
  const stop = new AbortController();
  const interrupt = (signal: NodeJS.Signals) => stop.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  const progress = new ProgressLine();
  const started = performance.now();
  let done = 0;
  try {
    const setup = { rule, symmetry, cacheBytes: Number(flags.cache) * 2 ** 20 };
    await searchInThreads(setup, ranges, { threads, signal: stop.signal }, (batch) => {
      haul = mergeHauls([haul, batch]);
      done += batch.soups;
      checkpoint?.add(batch, (error) => stop.abort(error));
      progress.report(() =>
        progressText(haul, range.soups, toDo - done, (1000 * done) / (performance.now() - started)),
      );
    });
  } finally {
    progress.clear();
    if (checkpoint) haul = await checkpoint.finish();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }

  if (stop.signal.reason instanceof Error) throw stop.signal.reason;
  if (done < toDo) {
    process.exitCode = 128 + constants.signals[stop.signal.reason as NodeJS.Signals];
    logLine(
      `Stopped with ${grouped(toDo - done)} soups left.${checkpoint ? ' Run the same command to go on.' : ''}`,
    );
  }
  await printHaul(haul, flags.json || flags.out === '-');
}
