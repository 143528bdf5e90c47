import type { Verdict } from './verdict.ts';

/**
 * Work that pauses every few milliseconds, so that its caller can do something else or give up.
 * It yields the verdict as soon as that is known, if a census or a proof is still to come.
 */
export type Work<T> = Generator<Verdict | void, T>;

/** Does all the work at once. */
export function finished<T>(work: Generator<unknown, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does the work, and yields `value` at each pause in place of what the work yields. */
export function* yielding<Y, T>(value: Y, work: Generator<unknown, T>): Generator<Y, T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield value;
  }
}

/** Does the work, and yields nothing at its pauses. */
export const silently = <T>(work: Generator<unknown, T>): Generator<undefined, T> =>
  yielding(undefined, work);

const CELLS_PER_SLICE = 2 ** 15;

export class Budget {
  readonly whole: number;
  left: number;

  constructor(whole: number) {
    this.whole = whole;
    this.left = whole;
  }

  renewed(share = 1): Budget {
    return new Budget(this.whole * share);
  }

  refill(share: number): void {
    this.left = this.whole * share;
  }

  /** Spends nothing and answers false if too little is left. */
  spend(cost: number): boolean {
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }

  /** Spends single cells, and pauses whenever a slice's worth has gone. */
  *spendAndPause(cells: number): Work<boolean> {
    if (this.left % CELLS_PER_SLICE < cells) yield;
    return this.spend(cells);
  }
}

/** Lets other tasks run. By a message, because nested timers are delayed by 4 ms each. */
export const nextTask = (): Promise<void> =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
