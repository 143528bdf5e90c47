import type { FindRule } from '../rules/files/finder.ts';
import type { Rule } from '../rules/rule.ts';
import type { Topology } from '../world/topology.ts';
import type { World } from '../world/world.ts';
import type { Problem } from '../text/problem.ts';
import type { FormatName } from './files/list.ts';

/** What a file says about its pattern. */
export interface About {
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
}

/** A pattern that has been read. */
export interface Pattern extends About {
  readonly world: World;
  readonly format: FormatName;
  readonly comments: readonly string[];
  /** What was left out, changed or doubtful. Show these to the person who gave the input. */
  readonly notices: readonly Problem[];
  /** False when the input names no rule. */
  readonly declaresRule: boolean;
}

/** How to read a pattern. */
export interface ReadOptions {
  /** Replaces the file's rule, which then need not be one that Petri runs. */
  readonly rule?: Rule;
  /** Replaces the file's topology. The pattern is centred on a board of another size, and must fit. */
  readonly topology?: Topology;
  /** The texts of `.rule` files, for a pattern that names its rule and does not carry it. */
  readonly ruleFiles?: readonly string[];
  /** @internal Asked first about the rule that a pattern names. */
  readonly findRule?: FindRule;
  /** @internal The rule of an apgcode that names none, in place of Life. */
  readonly ruleOfCodes?: Rule;
  /** Called now and then during a long read, with a number from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}
