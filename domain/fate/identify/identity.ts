import type { Rect } from '../../cells/geometry.ts';
import type { Quadtree } from '../../cells/tree/quadtree.ts';
import type { Lattice } from '../../rules/rule.ts';
import type { Census } from '../census/census.ts';
import type { Fate } from '../verdict.ts';

/** The cells of a still life or an oscillator, by their own periods. */
export interface PeriodMap {
  /** Rising. Period 1 is the stator, and the others make up the rotor. */
  readonly periods: readonly { readonly period: number; readonly cells: number }[];
  /** In the world's coordinates. A cell in state n has the nth of those periods. */
  readonly tree: Quadtree;
}

/** Something that repeats as a whole from its first generation on. */
export interface PeriodicObject {
  readonly kind: 'still life' | 'oscillator' | 'spaceship';
  /** Absent for an object that needs its board's edges or walls. */
  readonly apgcode?: string;
  readonly name?: string;
  /** If it is really several objects that leave one another alone: what they are. The figures are of all together. */
  readonly census?: Census;
  readonly period: number;
  /** The first generation at which it is a rotation or reflection of its start, of those that the rule has. */
  readonly mod: number;
  /** How far it moves in one period, rightward and downward. */
  readonly dx: number;
  readonly dy: number;
  /** The lattice whose rows and columns `dx` and `dy` count, unless it is square. */
  readonly lattice?: Lattice;
  /** Births plus deaths in a generation, on average. */
  readonly heat: number;
  /** For an oscillator: of the cells that are ever alive, the share that are not always alive. */
  readonly volatility?: number;
  /** For an oscillator: of the same cells, the share whose own period is the whole period. */
  readonly strictVolatility?: number;
  readonly minPopulation: number;
  readonly maxPopulation: number;
  /** Round all the phases, unless it is a spaceship: then round the first. */
  readonly boundingBox: Rect;
  /** Under an isotropic rule: it runs alike in 2 ** `freeTransitions` rules, from `minRule` to `maxRule`. */
  readonly minRule?: string;
  readonly maxRule?: string;
  readonly freeTransitions?: number;
  /** @internal */
  readonly periodMap?: PeriodMap;
}

export interface NotPeriodic extends Fate {
  readonly kind: 'not periodic';
}

/** What `identify` finds: an object's figures, or else how the pattern ends. */
export type Identity = PeriodicObject | NotPeriodic;
