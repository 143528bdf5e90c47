// Both ends of a thread that steps bands. Tasks go as messages. The cells and the thread's status are in shared memory,
// so that the caller can wait for them without returning to its event loop. A thread never has more than a copy of a
// band, so whatever becomes of it, the caller can step that band itself.
import { depthFor } from '../../cells/cell.ts';
import { emptyGrid, type Grid } from '../../cells/grid.ts';
import type { Rule } from '../../rules/rule.ts';
import type { FiniteWorld } from '../../world/world.ts';
import { dropCache, withEngine } from '../kernels/cache.ts';
import { BOARD_KERNELS } from '../kernels/list.ts';
import { cutBand, stepBand, type Band, type SteppedBand } from './bands.ts';

/** The places in the shared header. */
const STATUS = 0;
const CHANGING_PERCENT = 1;

/** Starting, behind with its messages, or dead. Only the thread itself can change this status. */
const AWAY = 0;
const READY = 1;
const OFFERED = 2;
const WORKING = 3;

/** A thread that is killed says nothing. It counts as dead if it is this much later with its band than the caller. */
const PATIENCE_MS = 2000;

export type BandMessage = { readonly header: Int32Array } & (
  | { readonly rule: Rule }
  | { readonly rule?: undefined; readonly band: Omit<FiniteWorld, 'rule'>; readonly generations: number }
);

/** A worker that passes each message to a function from `bandAnswerer`. */
export interface BandWorker {
  postMessage(message: BandMessage): void;
  terminate(): unknown;
}

/** The caller's end. */
export class BandThread {
  private readonly worker: BandWorker;
  private readonly header = new Int32Array(new SharedArrayBuffer(8));
  private words = new Uint32Array(new SharedArrayBuffer(0));
  private offered: Grid | undefined;
  private ruleId: string | undefined;
  private dead = false;

  constructor(worker: BandWorker) {
    this.worker = worker;
  }

  /** Never waits: a thread that has yet to compile the rule is told to, and is not ready. */
  isReadyFor(rule: Rule, ruleId: string): boolean {
    const isReady = Atomics.load(this.header, STATUS) === READY;
    if (this.dead || (!isReady && this.ruleId !== undefined)) return false;
    if (ruleId === this.ruleId) return true;
    this.ruleId = ruleId;
    Atomics.store(this.header, STATUS, AWAY);
    this.worker.postMessage({ header: this.header, rule });
    return false;
  }

  offer(world: FiniteWorld, band: Band, generations: number): void {
    const { grid, topology, generation } = cutBand(world, band, (length) => {
      if (this.words.length < length) this.words = new Uint32Array(new SharedArrayBuffer(4 * length));
      return this.words.subarray(0, length);
    });
    this.offered = grid;
    Atomics.store(this.header, STATUS, OFFERED);
    this.worker.postMessage({ header: this.header, band: { grid, topology, generation }, generations });
  }

  /** The band that was offered, or undefined if the thread has not taken it up, or has died. */
  collect(): SteppedBand | undefined {
    if (Atomics.compareExchange(this.header, STATUS, OFFERED, AWAY) === OFFERED) return undefined;
    // In a loop, because the notification for the band before may arrive only now.
    while (Atomics.wait(this.header, STATUS, WORKING, PATIENCE_MS) === 'ok');
    if (Atomics.load(this.header, STATUS) === READY) {
      return { grid: this.offered!, changingShare: this.header[CHANGING_PERCENT]! / 100 };
    }
    this.close();
    return undefined;
  }

  close(): void {
    this.dead = true;
    this.worker.terminate();
  }
}

const stepped = (band: FiniteWorld, generations: number) =>
  withEngine(BOARD_KERNELS, band, (engine) => stepBand(engine, band, generations));

/** Makes the rule's engine now, while nobody is waiting for it. */
function prepare(rule: Rule): void {
  dropCache();
  const grid = emptyGrid(2, 2, depthFor(rule.states));
  stepped({ rule, topology: { kind: 'walls', width: 2, height: 2 }, generation: 0n, grid }, 1);
}

/** The thread's end. If the function throws, the thread's status stays `AWAY`, and it gets no more bands. */
export function bandAnswerer(): (message: BandMessage) => void {
  let rule: Rule;
  return (message) => {
    const { header } = message;
    let status = AWAY;
    try {
      if (message.rule) {
        rule = message.rule;
        prepare(rule);
      } else if (Atomics.compareExchange(header, STATUS, OFFERED, WORKING) === OFFERED) {
        const { grid, changingShare } = stepped({ ...message.band, rule }, message.generations);
        message.band.grid.words.set(grid.words);
        header[CHANGING_PERCENT] = changingShare * 100;
      }
      status = READY;
    } finally {
      Atomics.store(header, STATUS, status);
      Atomics.notify(header, STATUS);
    }
  };
}
