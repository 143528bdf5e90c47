import { LIFE } from '../rules/notation.ts';
import type { Rule } from '../rules/rule.ts';
import * as hauls from '../search/haul.ts';
import type { Haul } from '../search/haul.ts';
import * as file from '../search/haul-file.ts';
import { validRange } from '../search/ranges.ts';
import { searchRange } from '../search/search.ts';
import { requireSearchable, requireSymmetry } from '../search/searchable.ts';
import { MIRROR, soupWorld } from '../search/soup.ts';
import { symmetryOf } from '../search/symmetry.ts';
import { attempt, unwrap, type Result } from '../text/problem.ts';
import { PLANE } from '../world/topology.ts';
import { worldOfTree, type World } from '../world/world.ts';
import { checkedRule, checkEffort, checkObject, checkType } from './checks.ts';

/** Which soups to search. Their ids are the seed followed by the numbers from `from` on. */
export interface SearchOptions {
  /** Life by default. */
  readonly rule?: Rule;
  /** One of apgsearch's, such as `D8_1`. `C1` by default. */
  readonly symmetry?: string;
  readonly seed: string;
  /** 0 by default. */
  readonly from?: number;
  readonly soups: number;
  /** Multiplies the work allowed for each soup, which is 1 by default. Less is quicker, and leaves more soups unknown. */
  readonly effort?: number;
  /** Called after each soup with how many are done. Return `false` to stop, and get the haul of those. */
  readonly onProgress?: (done: number) => boolean | void;
}

type SoupOptions = Pick<SearchOptions, 'rule' | 'symmetry'>;

function checkedSoupOptions(options: SoupOptions) {
  checkObject('options', options);
  const { rule = LIFE, symmetry = 'C1' } = options;
  checkType(typeof symmetry === 'string', 'symmetry', 'string', symmetry);
  return { rule: checkedRule(rule), symmetry: symmetryOf(symmetry) };
}

function checkedHaul(haul: Haul): Haul {
  checkObject('haul', haul);
  return file.validHaul(haul);
}

/**
 * Runs a range of soups on this thread, and counts the objects that they leave. Refuses an explosive rule, and a symmetry
 * that the rule lacks.
 * @example searchSoups({ seed: 'mine_', soups: 1000 }).census[0] // { apgcode: 'xs4_33', name: 'block', … }
 */
export function searchSoups(options: SearchOptions): Haul {
  const { rule, symmetry } = checkedSoupOptions(options);
  const { seed, from = 0, soups, effort = 1, onProgress } = options;
  checkType(typeof seed === 'string', 'seed', 'string', seed);
  checkType(typeof from === 'number', 'from', 'number', from);
  checkType(typeof soups === 'number', 'soups', 'number', soups);
  checkEffort(effort);
  checkType(
    onProgress === undefined || typeof onProgress === 'function',
    'onProgress',
    'function',
    onProgress,
  );
  const range = validRange({ seed, from, soups });
  requireSearchable(rule, symmetry);
  return searchRange(rule, symmetry, range, { effort, keepGoing: onProgress });
}

/**
 * The soup of an id from a haul or from Catagolue, at generation 0 on the plane.
 * @example fateOf(soupOf(haul.census[0].samples[0]))
 */
export function soupOf(id: string, options: SoupOptions = {}): World {
  checkType(typeof id === 'string', 'id', 'string', id);
  const { rule, symmetry } = checkedSoupOptions(options);
  // Hauls of version 1 could have any symmetry under any rule, and their samples must still open.
  if (!id.startsWith(MIRROR)) requireSymmetry(rule, symmetry);
  return worldOfTree(rule, PLANE, soupWorld(rule, symmetry, id).tree);
}

/** Adds hauls up, and counts a repeated one once. Refuses another rule or symmetry, and ranges that overlap in part. */
export function mergeHauls(parts: readonly Haul[]): Haul {
  checkType(Array.isArray(parts), 'hauls', 'Haul[]', parts);
  return hauls.mergeHauls(parts.map(checkedHaul));
}

/** Reads the file of `petri search --out`. */
export const readHaul = (text: string): Result<Haul> =>
  attempt(() => {
    checkType(typeof text === 'string', 'text', 'string', text);
    return unwrap(file.readHaul(text));
  });

/** The text of that file: one line of JSON. */
export const writeHaul = (haul: Haul): string => file.writeHaul(checkedHaul(haul));
