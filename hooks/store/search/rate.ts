const WINDOW_MS = 5000;

/** Soups a second, over the last few seconds. Times are in milliseconds. */
export class RateMeter {
  private readonly totals: { at: number; soups: number }[];

  constructor(startedAt: number) {
    this.totals = [{ at: startedAt, soups: 0 }];
  }

  add(soups: number, at: number): void {
    this.totals.push({ at, soups: this.totals.at(-1)!.soups + soups });
    while (at - this.totals[1]!.at > WINDOW_MS) this.totals.shift();
  }

  get rate(): number | null {
    const [first, last] = [this.totals[0]!, this.totals.at(-1)!];
    return last.at > first.at ? (1000 * (last.soups - first.soups)) / (last.at - first.at) : null;
  }
}
