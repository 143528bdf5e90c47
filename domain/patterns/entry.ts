import type { Message } from '../text/message.ts';

/** A circuit's input or output, and the box that it fills. */
export interface Signal {
  readonly name: 'glider' | 'Herschel';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a pattern does on its board. The tests run every entry and confirm it. */
export type Claim =
  /** Period 1 is a still life. */
  | { readonly kind: 'repeats'; readonly period: number }
  | { readonly kind: 'travels'; readonly period: number; readonly dx: number; readonly dy: number }
  | { readonly kind: 'settles' | 'vanishes'; readonly after: number }
  /** In the long run, and with the least period of the population's rise. `from` is for one that is slow to begin. */
  | { readonly kind: 'grows'; readonly cells: number; readonly period: number; readonly from?: number }
  | { readonly kind: 'quadratic' }
  | { readonly kind: 'replicates'; readonly copies: number; readonly after: number }
  /** Still lifes that take an input and are left as they were. An eater has no output. */
  | { readonly kind: 'circuit'; readonly input: Signal; readonly output?: Signal; readonly after: number }
  /** Gliders that could have come from any distance, and make the entry whose id is `object`. */
  | { readonly kind: 'builds'; readonly object: string; readonly gliders: number; readonly after: number }
  /** Nothing simple can be said of how it ends, so it only gives its first population. */
  | { readonly kind: 'unknown'; readonly cells: number };

export type ShelfId =
  | 'still-lifes'
  | 'oscillators'
  | 'spaceships'
  | 'methuselahs'
  | 'guns'
  | 'puffers'
  | 'growth'
  | 'circuits'
  | 'syntheses'
  | 'reactions'
  | 'other-rules';

/** All that the library says of a pattern, but for its cells. */
export interface Listing {
  /** Links hold it, as in `#pattern=glider`, so it never changes. */
  readonly id: string;
  /** As the Life community writes it, in every language. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** In canonical form; Life when absent. */
  readonly rule?: string;
  /** A bounded grid, as in `K20*,20`; the plane when absent. */
  readonly board?: string;
  readonly claim: Claim;
  readonly shelf: ShelfId;
  /** Only a written entry has a sentence. */
  readonly about?: Message;
  readonly discoverer?: string;
  readonly year?: number;
  /** Whose collection it comes from, where the discoverer is not recorded. */
  readonly collector?: string;
}

export interface Entry extends Listing {
  /** An RLE body. */
  readonly cells: string;
}

/** An entry of the catalogue, which gives it its shelf. */
export type WrittenEntry = Omit<Entry, 'shelf'> & { readonly about: Message };
