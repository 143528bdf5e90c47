import type { Rect } from '../../cells/geometry.ts';
import type { Rule } from '../../rules/rule.ts';
import type { Soup } from '../../world/soup.ts';
import type { Topology } from '../../world/topology.ts';
import type { World } from '../../world/world.ts';
import type { Problem } from '../../text/problem.ts';
import type { Sections } from './sections.ts';

export type LinkTexts = Omit<Sections, 'ruleFile'> & { readonly name?: string };

/** All that a link holds. */
export interface SharedBoard {
  /** The start, which is usually at generation 0. */
  readonly initial: World;
  /** Travels instead of the cells, if `randomWorld` makes exactly those cells from it. */
  readonly soup?: Soup;
  /** The generation to go to. */
  readonly generation: bigint;
  /** The block of cells in sight. */
  readonly view?: Rect;
  /** Whether the camera goes on from the view with the pattern. Without a view, it always does. */
  readonly follows?: boolean;
  /** The rest of its document. */
  readonly texts?: LinkTexts;
}

/** The keys of a typed link that set a task, with their values, in order. */
export type TaskKeys = readonly (readonly [key: string, value: string])[];

/** What a URL's fragment asks for. A `named` pattern is to be looked up in the catalogue. */
export type Link =
  | {
      readonly kind: 'board';
      readonly board: SharedBoard;
      readonly notices: readonly Problem[];
      readonly taskKeys?: TaskKeys;
    }
  | {
      readonly kind: 'named';
      readonly name: string;
      readonly rule?: Rule;
      readonly topology?: Topology;
      readonly generation?: bigint;
      readonly taskKeys?: TaskKeys;
    }
  | { readonly kind: 'none' };
