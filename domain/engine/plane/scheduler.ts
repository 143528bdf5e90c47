// Chooses between tiles and HashLife by counting work, in the time that it takes to step one tile.
//
// What tiles cost is known: one unit for each busy tile in each generation. What HashLife will cost is not, as it
// starts dear and may or may not become almost free. So it is given trials, and may fall behind the tiles by a
// margin that grows with the work already done and the work still ahead.
import type { Tiles } from '../kernels/kernel.ts';

/** A trial shorter than this would teach HashLife nothing. */
const LEAST_TRIAL = 2000;
/** However short a leap is, it passes over the whole pattern, at about this much work for each tile. */
const PASS_WORK = 24;
/** The shortest leap that makes full use of HashLife's smallest blocks. */
const FIRST_EXPONENT = 3;
const LONGEST_FIRST_EXPONENT = 14;
/** HashLife must do this much work for each tile before the tiles are sampled, which itself takes about 10. */
const WORK_PER_SAMPLED_TILE = 160;
/** After this many slices of one leap with other worlds in between, it may be losing its results to them. */
const MOST_STALLS = 16;
const LEAPS_AFTER_SHORTENING = 16;

export class Scheduler {
  onTiles = true;
  /** The longest leap to try next, as a power of two. */
  exponent = FIRST_EXPONENT;
  /** The tiles' work for a generation and their number, when last seen. */
  private rate = Infinity;
  private size = 0;
  private firstRate = 0;
  private peakRate = 0;
  private tileWork = 0;
  private leapWork = 0;
  /** How far HashLife has fallen behind the tiles, and the work of a leap that is not finished yet. */
  private loss = 0;
  private pending = 0;
  /** The further HashLife is ahead of the tiles, the less often they need sampling. */
  private lead = 1;
  private trialDue = false;
  private sampledAt = 0;
  private stalls = 0;
  private leapsToWait = 0;

  copy(): Scheduler {
    return Object.assign(new Scheduler(), this);
  }

  /** The work to do on tiles before the choice is looked at again. */
  tileBudget(): number {
    return this.tileWork + LEAST_TRIAL;
  }

  private margin(generationsLeft: number): number {
    // A rate that has fallen from its peak is chaos burning out, and is likely to fall further. One that has
    // risen is likely to go on rising.
    const ahead = generationsLeft * this.rate * Math.min(1, this.rate / this.peakRate) ** 2;
    const growth = Math.max(1, Math.min(8, this.rate / this.firstRate));
    const trialWork = Math.min(ahead / 4, Math.sqrt(ahead * this.tileWork * growth) / 8, this.tileWork * 32);
    // Many short runs in a row have little ahead, but they earn trials too.
    return Math.max(trialWork, this.tileWork / 32);
  }

  afterTiles({ work, rate, size }: Tiles, generationsLeft: number): void {
    this.tileWork += work;
    this.rate = rate;
    this.size = size;
    this.firstRate ||= rate;
    this.peakRate = Math.max(this.peakRate, rate);
    const pass = size * PASS_WORK;
    if (this.trialDue || this.margin(generationsLeft) < 2 * this.loss + LEAST_TRIAL + pass) return;
    this.trialDue = true;
    this.exponent = Math.max(FIRST_EXPONENT, Math.ceil(Math.log2(pass / rate)));
  }

  /**
   * How many generations to leave to the tiles. Before a trial they take the count's last binary digits, which
   * would each cost HashLife a pass. Gives 0 when the trial begins.
   */
  tileGenerations(left: bigint): number {
    const count = Number(this.trialDue ? left % (1n << BigInt(this.exponent)) : left);
    if (count > 0) return count;
    this.onTiles = false;
    this.trialDue = false;
    this.sampledAt = this.leapWork;
    return 0;
  }

  /** With nothing to compare, HashLife starts on leaps that are short only so as to show some progress. */
  tilesFailed(generationsLeft: number): void {
    this.onTiles = false;
    this.trialDue = false;
    this.rate = Infinity;
    if (this.leapsToWait > 0) return;
    this.exponent = Math.max(
      FIRST_EXPONENT,
      Math.min(LONGEST_FIRST_EXPONENT, Math.floor(Math.log2(generationsLeft)) - 3),
    );
  }

  /** Notes work within a leap, and turns to tiles if that has used up the margin. */
  duringLeap(work: number, exponent: number, generationsLeft: number): void {
    this.pending += work;
    this.leapWork += work;
    const behind = this.loss + this.pending - 2 ** exponent * this.rate;
    if (!(behind > this.margin(generationsLeft))) return;
    this.loss += this.pending;
    this.pending = 0;
    this.onTiles = true;
  }

  afterLeap(work: number, exponent: number, generationsLeft: number): void {
    this.leapWork += work;
    this.loss = Math.max(0, this.loss + this.pending + work - 2 ** exponent * this.rate);
    const lead = (2 ** exponent * this.rate) / (this.pending + work);
    this.lead = lead < Infinity ? Math.max(1, Math.min(8, lead / 2)) : 1;
    this.pending = 0;
    this.stalls = 0;
    this.leapsToWait--;
    // Two more, so as to pass a single 0 among the count's binary digits without making it a run of 1s.
    if (this.leapsToWait < 0) this.exponent = Math.max(this.exponent, exponent + 2);
    this.onTiles = this.loss > this.margin(generationsLeft);
  }

  /** The pattern changes under HashLife, so the tiles' rate is sampled whenever that is cheap by comparison. */
  resample(tiles: Tiles): void {
    const affordable = (this.leapWork - this.sampledAt) / (WORK_PER_SAMPLED_TILE * this.lead);
    if (affordable < 64 + this.size * 2) return;
    const rate = tiles.sample(affordable);
    // With too many tiles to sample, suppose that the same share of them is busy.
    this.rate = rate < Infinity ? rate : (this.rate * affordable) / this.size;
    this.size = tiles.size || affordable;
    this.sampledAt = this.leapWork;
  }

  shortenLeaps(exponent: number): void {
    this.exponent = Math.max(0, exponent - 2);
    this.leapsToWait = LEAPS_AFTER_SHORTENING;
    this.pending = 0;
    this.stalls = 0;
  }

  /** Whether a leap has now been resumed too often after the engine served other worlds. */
  stalled(): boolean {
    if (this.pending === 0) return false;
    this.stalls++;
    return this.stalls >= MOST_STALLS;
  }
}
