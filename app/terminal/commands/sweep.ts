import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { runCount, runsOf, type Run, type SweepPlan } from '../../../domain/search/index.ts';
import { untilInterrupted } from '../console/interruption.ts';
import { causeOf, grouped, logLine, print, printable, UsageError } from '../console/output.ts';
import { ProgressLine, progressOf } from '../console/progress.ts';
import { threadCount } from '../input/flags.ts';
import { checkWritable, replaceFile } from '../saving/replace-file.ts';
import { chartOf } from '../sweeps/chart.ts';
import { planOf, type PlanFlags } from '../sweeps/plan.ts';
import { reportAsJson, reportLines } from '../sweeps/report.ts';
import { openRowsFile, openStandardOutput } from '../sweeps/rows-file.ts';
import { Summary } from '../sweeps/summary.ts';
import { sweepInThreads } from '../threads/sweep.ts';

interface SweepFlags extends PlanFlags {
  readonly threads?: string;
  readonly out?: string;
  readonly json?: boolean;
  readonly chart?: string;
  readonly cache: string;
}

/** Checks the place now, so that a long sweep does not end with nowhere to go. */
async function chartSaver(file: string, out?: string): Promise<(summary: Summary) => Promise<void>> {
  const named = (error: unknown): never => {
    throw new UsageError(`--chart ${file}: ${causeOf(error)}`);
  };
  if (!/\.svg$/i.test(file)) named(new UsageError('The name must end in .svg.'));
  if (out !== undefined && resolve(out) === resolve(file))
    named(new UsageError('It would replace the rows of --out.'));
  await checkWritable(file).catch(named);
  return ({ settings }) => replaceFile(file, chartOf(settings)).catch(named);
}

function* runsLeft(plan: SweepPlan, summary: Summary, onHeld: () => void): Generator<Run, void> {
  for (const run of runsOf(plan)) {
    if (summary.has(run)) onHeld();
    else yield run;
  }
}

export async function sweep(flags: SweepFlags): Promise<void> {
  const plan = planOf(flags);
  const threads = threadCount(flags.threads ?? String(availableParallelism()));
  const out = flags.out === '-' ? undefined : flags.out;
  const saveChart = flags.chart === undefined ? undefined : await chartSaver(flags.chart, out);
  const summary = new Summary();
  const write = await (out === undefined
    ? openStandardOutput(flags.json)
    : openRowsFile(out, flags.json, (row) => summary.add(row)));

  const count = runCount(plan);
  const progress = new ProgressLine();
  const started = performance.now();
  let [held, done] = [0, 0];
  const runs = runsLeft(plan, summary, () => held++);
  const wasStopped = await untilInterrupted(({ signal }) =>
    sweepInThreads(
      runs,
      { count, threads, cacheBytes: Number(flags.cache) * 2 ** 20, signal },
      async (rows) => {
        if (rows.length === 0) return;
        await write(rows);
        for (const row of rows) summary.add(row);
        done += rows.length;
        progress.report(() => progressOf('runs', count, count - held - done, done, started));
      },
    ).finally(() => progress.clear()),
  );

  if (held > 0) logLine(`${out} already held ${grouped(held)} of these runs.`);
  if (wasStopped)
    logLine(
      `Stopped after ${grouped(done)} runs.${out === undefined ? '' : ' Run the same command to go on.'}`,
    );
  if (summary.settings.length > 0) await saveChart?.(summary);
  const { settings } = summary;
  // Rows on standard output must have it to themselves.
  if (out === undefined || out === '/dev/stdout') return reportLines(settings).forEach(logLine);
  const lines = flags.json ? reportAsJson(settings) : reportLines(settings);
  await print(lines.map((line) => `${printable(line)}\n`).join(''));
}
