import { emptyHaul, mergeHauls, requireSameSearch, type Haul } from '../../../domain/search/index.ts';
import { attempt } from '../../../domain/text/index.ts';
import type { HaulFile } from './haul-file.ts';
import { UsageError } from '../console/output.ts';

const GAP_MS = 1000;
/** A large census is saved less often: the gap grows by a second for this many rows. */
const ROWS_PER_GAP = 5000;

function sumOf(stored: Haul, batch: Haul): Haul {
  requireSameSearch(stored, batch);
  const sum = attempt(() => mergeHauls([stored, batch]));
  if (sum.ok) return sum.value;
  throw new UsageError(
    'Another command has put some of the same soups in this file, so this one has stopped. ' +
      'To search side by side, give each a --seed of its own.',
  );
}

/** Adds a search's soups to the file of `--out` as it goes, and keeps whatever other commands add meanwhile. */
export class Checkpoint {
  private readonly file: HaulFile;
  private readonly empty: Haul;
  /** What the file last held, in case it is deleted meanwhile. */
  private saved: Haul;
  private unsaved: Haul;
  private due: number;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(file: HaulFile, earlier: Haul) {
    this.file = file;
    this.empty = emptyHaul(earlier.rule, earlier.symmetry);
    this.saved = earlier;
    this.unsaved = this.empty;
    this.due = file.isPipe ? Infinity : performance.now() + GAP_MS;
  }

  /** Saves in the background, if it is time to. */
  add(batch: Haul, onError: (error: unknown) => void): void {
    this.unsaved = mergeHauls([this.unsaved, batch]);
    if (performance.now() < this.due) return;
    this.due = Infinity;
    this.saving = this.save().then(({ census, growth }) => {
      this.due = performance.now() + GAP_MS * (1 + (census.length + growth.length) / ROWS_PER_GAP);
    }, onError);
  }

  /** Gives all that the file holds. */
  async finish(): Promise<Haul> {
    await this.saving;
    return this.save();
  }

  private async save(): Promise<Haul> {
    const batch = this.unsaved;
    this.unsaved = this.empty;
    try {
      this.saved = await this.file.update((stored = this.saved) => sumOf(stored, batch));
      return this.saved;
    } catch (error) {
      this.unsaved = mergeHauls([batch, this.unsaved]);
      throw error;
    }
  }
}
