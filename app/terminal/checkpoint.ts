import { statSync } from 'node:fs';
import type { Haul } from '../../domain/search/index.ts';
import { haulIn, saveHaul, withFileName } from './hauls.ts';
import { checkWritable } from './replace-file.ts';

const GAP_MS = 1000;
/** A large census is saved less often: the gap grows by a second for this many rows. */
const ROWS_PER_GAP = 5000;

/** The file of `petri search --out`, which always holds a whole haul. */
export class Checkpoint {
  /** What the file held at the start. */
  readonly earlier: Haul | undefined;
  private readonly file: string;
  private due: number;
  private saving = Promise.resolve();

  private constructor(file: string, earlier: Haul | undefined, isPipe: boolean) {
    this.file = file;
    this.earlier = earlier;
    this.due = isPipe ? Infinity : performance.now() + GAP_MS;
  }

  /** Refuses a file that holds anything but a search, which would otherwise be lost. */
  static async open(file: string): Promise<Checkpoint> {
    await withFileName(file, checkWritable(file));
    const stats = statSync(file, { throwIfNoEntry: false });
    const earlier = stats?.isFile() && stats.size > 0 ? await withFileName(file, haulIn(file)) : undefined;
    return new Checkpoint(file, earlier, stats?.isFile() === false);
  }

  /** Saves in the background, if it is time to. */
  offer(haul: Haul, onError: (error: unknown) => void): void {
    if (performance.now() < this.due) return;
    this.due = Infinity;
    const rows = haul.census.length + haul.growth.length;
    this.saving = saveHaul(this.file, haul).then(() => {
      this.due = performance.now() + GAP_MS * (1 + rows / ROWS_PER_GAP);
    }, onError);
  }

  async finish(haul: Haul): Promise<void> {
    await this.saving;
    await saveHaul(this.file, haul);
  }
}
