import { distinctSoups, mergeHauls, type Haul } from '../../../domain/search/index.ts';
import { Refusal } from '../../../domain/text/index.ts';

/** Where hauls are stored, one for each rule and symmetry. Other tabs use it at the same time. */
export interface HaulArchive {
  /** Merges a haul into the stored one in a single step, and gives the sum. */
  add(haul: Haul): Promise<Haul>;
  remove(haul: Pick<Haul, 'rule' | 'symmetry'>): Promise<void>;
}

export interface SaveResult {
  readonly haul: Haul;
  /** What the archive threw, if a part of the haul is only in memory. */
  readonly saveFailure: { readonly error: unknown } | null;
}

/** How many soups were new, or else the search that the file overlaps in part, which is left as it was. */
export type Imported = { readonly added: number } | { readonly overlaps: Haul };

/** One rule and symmetry's haul: the part that is stored, and the batches that wait to be added to it. */
export class KeptHaul {
  private readonly archive: HaulArchive;
  private readonly empty: Haul;
  private stored: Haul;
  private waiting: Haul[] = [];
  private unsavedSoups = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(archive: HaulArchive, empty: Haul) {
    this.archive = archive;
    this.empty = empty;
    this.stored = empty;
  }

  /** Whether the archive has failed to take some soups, which are now only in memory. */
  get hasUnsavedSoups(): boolean {
    return this.unsavedSoups > 0;
  }

  add(batch: Haul): void {
    this.waiting.push(batch);
  }

  /** Also takes up what other tabs have added. */
  save(): Promise<SaveResult> {
    return this.inTurn(async () => {
      const batch = mergeHauls([this.empty, ...this.waiting.splice(0)]);
      try {
        this.stored = await this.archive.add(batch);
        this.unsavedSoups = 0;
        return { haul: this.stored, saveFailure: null };
      } catch (error) {
        this.waiting.push(batch);
        this.unsavedSoups = batch.soups;
        return { haul: mergeHauls([this.stored, batch]), saveFailure: { error } };
      }
    });
  }

  async take(imported: Haul): Promise<Imported> {
    const { haul } = await this.save();
    const together = distinctSoups([...haul.ranges, ...imported.ranges]);
    const added = together - haul.soups;
    if (added === 0) return { added };
    if (added < imported.soups && together > imported.soups) return { overlaps: haul };
    await this.inTurn(async () => {
      try {
        this.stored = await this.archive.add(imported);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        this.waiting.push(imported);
      }
    });
    return { added };
  }

  clear(): Promise<void> {
    return this.inTurn(async () => {
      this.waiting = [];
      this.unsavedSoups = 0;
      this.stored = this.empty;
      // Storage that cannot be cleared cannot be read either, and `save` reports that.
      await this.archive.remove(this.empty).catch(() => {});
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }
}
