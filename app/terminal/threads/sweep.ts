import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData, type Worker } from 'node:worker_threads';
import { setCacheLimit } from '../../../domain/engine/index.ts';
import { resultOfRun, type Run, type SweepRow } from '../../../domain/search/index.ts';
import { BATCH_MS, inThreads } from './pool.ts';

const FIRST_BATCH = 4;

interface Numbered {
  readonly number: number;
  readonly run: Run;
}

/** Hands out runs, and gives their rows back in the same order, whichever thread is first. */
class RunQueue {
  private readonly runs: Iterator<Run, void>;
  private handedBack: Numbered[] = [];
  private readonly waiting = new Map<number, SweepRow>();
  private taken = 0;
  private given = 0;

  constructor(runs: Iterator<Run, void>) {
    this.runs = runs;
  }

  get isDone(): boolean {
    return this.given === this.taken;
  }

  take(most: number): Numbered[] {
    const batch = this.handedBack.splice(0, most);
    while (batch.length < most) {
      const { done, value: run } = this.runs.next();
      if (done) break;
      batch.push({ number: this.taken++, run });
    }
    return batch;
  }

  /** Takes the rows of the first runs of a batch, and gives all those whose turn has come. */
  finish(batch: readonly Numbered[], rows: readonly SweepRow[]): SweepRow[] {
    rows.forEach((row, i) => this.waiting.set(batch[i]!.number, row));
    this.handedBack = [...this.handedBack, ...batch.slice(rows.length)].sort((a, b) => a.number - b.number);
    const due: SweepRow[] = [];
    for (; this.waiting.has(this.given); this.waiting.delete(this.given++))
      due.push(this.waiting.get(this.given)!);
    return due;
  }
}

/** Gives the rows in the order of the runs, of which there are at most `count`. An abort drops those under way. */
export function sweepInThreads(
  runs: Iterator<Run, void>,
  options: { count: number; threads: number; cacheBytes: number; signal: AbortSignal },
  onRows: (rows: readonly SweepRow[]) => Promise<void>,
): Promise<void> {
  const { count, cacheBytes, signal } = options;
  const threads = Math.min(options.threads, Math.ceil(count / FIRST_BATCH));
  const queue = new RunQueue(runs);
  let written = Promise.resolve();
  const writeInTurn = (rows: readonly SweepRow[]) => (written = written.then(() => onRows(rows)));
  const answerOf = async (worker: Worker, batch: readonly Numbered[]) => {
    worker.postMessage(batch.map(({ run }) => run));
    const [rows] = (await once(worker, 'message', { signal })) as [SweepRow[]];
    return rows;
  };
  async function keepBusy(worker: Worker) {
    let [most, due] = [FIRST_BATCH, [] as SweepRow[]];
    for (;;) {
      const batch = queue.take(most);
      if (batch.length === 0 && queue.isDone) return writeInTurn(due);
      // An idle thread stays, since another may yet hand runs back.
      const answer = batch.length > 0 ? answerOf(worker, batch) : setTimeout(BATCH_MS / 10, [], { signal });
      // Waiting for the output keeps rows from piling up before a slow reader.
      const [rows] = await Promise.all([answer, writeInTurn(due)]);
      due = queue.finish(batch, rows);
      most = Math.max(1, rows.length < batch.length ? rows.length : 2 * rows.length);
    }
  }
  const setup = { work: 'sweep', cacheBytes } as const;
  return inThreads(setup, { threads, signal }, keepBusy).then(() => written);
}

/** The work of a thread of `petri sweep`. One run can take a thousand times as long as the last, so it answers in time with what it has. */
export function answerRuns(): void {
  setCacheLimit((workerData as { cacheBytes: number }).cacheBytes);
  parentPort!.on('message', (runs: readonly Run[]) => {
    const deadline = performance.now() + BATCH_MS;
    const rows: SweepRow[] = [];
    do rows.push(resultOfRun(runs[rows.length]!).row);
    while (rows.length < runs.length && performance.now() < deadline);
    parentPort!.postMessage(rows);
  });
}
