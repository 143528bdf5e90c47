import type { FindRule } from '../rules/files/finder.ts';
import type { Rule } from '../rules/rule.ts';
import { attempt, type Result } from '../text/problem.ts';
import type { Soup } from '../world/soup.ts';
import type { Topology } from '../world/topology.ts';
import type { World } from '../world/world.ts';
import { fromBase62, toBase62 } from './link/base62.ts';
import type { Link, SharedBoard } from './link/board.ts';
import { ByteReader, refuseAltered } from './link/bytes.ts';
import { checked, VERSIONED, withChecksum } from './link/checksum.ts';
import { packContents, unpackContents } from './link/contents.ts';
import { packBoard, unpackBoard } from './link/payload.ts';
import { readTypedLink } from './link/typed.ts';

export type { Link, SharedBoard };

const VERSION = 3;

/**
 * A board as the fragment of a URL, without the `#`. Every world comes back exactly.
 * @example `${location.origin}/#${encodeLink({ initial: world, generation: 100n })}`
 */
export function encodeLink(board: SharedBoard): string {
  return withChecksum(VERSION, packBoard(board));
}

/** A world's cells alone, as a link packs them, for a reader who knows the rule and the board. */
export const encodeContents = (world: World, soup?: Soup): string => toBase62(packContents(world, soup));

/** Gives a world at generation 0. Throws its refusal. */
export const decodeContents = (digits: string, rule: Rule, topology: Topology): World =>
  unpackContents(new ByteReader(fromBase62(digits)), rule, topology).world;

/** Throws its refusal. Only a typed link asks `findRule`, since the others carry their rule. */
export function linkIn(fragment: string, findRule?: FindRule): Link {
  const link = fragment.trim().replace(/^#/, '');
  if (!VERSIONED.test(link))
    return /^[\w.]{1,14}\.[a-z\d]{20}/i.test(link) ? refuseAltered() : readTypedLink(link, findRule);
  const { version, payload } = checked(link, VERSION);
  return { kind: 'board', board: unpackBoard(payload, version), notices: [] };
}

/**
 * Reads the fragment of a URL, with or without its `#`: one from `encodeLink`, or one that a person typed.
 * @example decodeLink('#rle=bo$2bo$3o!&rule=B36/S23')
 */
export const decodeLink = (fragment: string): Result<Link> => attempt(() => linkIn(fragment));
