import crc32 from 'crc-32';
import type { FindRule } from '../rules/files/finder.ts';
import type { Rule } from '../rules/rule.ts';
import { msg } from '../text/message.ts';
import { attempt, refuse, type Result } from '../text/problem.ts';
import type { Soup } from '../world/soup.ts';
import type { Topology } from '../world/topology.ts';
import type { World } from '../world/world.ts';
import { concatenate } from './gzip.ts';
import { fromBase62, toBase62 } from './link/base62.ts';
import type { Link, SharedBoard } from './link/board.ts';
import { ByteReader, refuseAltered } from './link/bytes.ts';
import { packContents, unpackContents } from './link/contents.ts';
import { packBoard, unpackBoard } from './link/payload.ts';
import { refuseNewer } from './link/sections.ts';
import { readTypedLink, unescaped } from './link/typed.ts';

export type { Link, SharedBoard };

const VERSION = 3;
const CHECKSUM_BYTES = 4;

const checksumOf = (bytes: Uint8Array) => new Uint8Array(Uint32Array.of(crc32.buf(bytes)).buffer);

/**
 * A board as the fragment of a URL, without the `#`. Every world comes back exactly.
 * @example `${location.origin}/#${encodeLink({ initial: world, generation: 100n })}`
 */
export function encodeLink(board: SharedBoard): string {
  const payload = packBoard(board);
  const digits = toBase62(concatenate([payload, checksumOf(payload)]));
  return `v${VERSION}.${digits.length}.${digits}`;
}

/** A world's cells alone, as a link packs them, for a reader who knows the rule and the board. */
export const encodeContents = (world: World, soup?: Soup): string => toBase62(packContents(world, soup));

/** Gives a world at generation 0. Throws its refusal. */
export const decodeContents = (digits: string, rule: Rule, topology: Topology): World =>
  unpackContents(new ByteReader(fromBase62(digits)), rule, topology).world;

function checkedPayload(link: string): Uint8Array {
  // Mail wraps long links, and a sentence's punctuation can stick to the end of one.
  const [, length, digits = ''] =
    /^v\d+(?:\.(\d*)(?:\.([A-Za-z\d]*))?)?[.,;:!?)\]>"'…]{0,9}$/.exec(
      unescaped(link).replace(/[\s\u200b\u00ad]/g, ''),
    ) ?? refuseAltered();
  if (!digits || digits.length < Number(length)) {
    refuse(msg('This link is cut off: its end is missing. Copy all of it, or ask for the file.'));
  }
  if (String(digits.length) !== length) refuseAltered();
  const bytes = fromBase62(digits);
  const payload = bytes.subarray(0, -CHECKSUM_BYTES);
  return checksumOf(payload).every((byte, i) => byte === bytes[payload.length + i])
    ? payload
    : refuseAltered();
}

/** Throws its refusal. Only a typed link asks `findRule`, since the others carry their rule. */
export function linkIn(fragment: string, findRule?: FindRule): Link {
  const link = fragment.trim().replace(/^#/, '');
  const version = /^v(\d{1,9})(?:\.|$)/i.exec(link)?.[1];
  if (!version)
    return /^[\w.]{1,14}\.[a-z\d]{20}/i.test(link) ? refuseAltered() : readTypedLink(link, findRule);
  if (Number(version) > VERSION) refuseNewer();
  const payload = checkedPayload(link);
  if (version.startsWith('0')) refuseAltered();
  return { kind: 'board', board: unpackBoard(payload, Number(version)), notices: [] };
}

/**
 * Reads the fragment of a URL, with or without its `#`: one from `encodeLink`, or one that a person typed.
 * @example decodeLink('#rle=bo$2bo$3o!&rule=B36/S23')
 */
export const decodeLink = (fragment: string): Result<Link> => attempt(() => linkIn(fragment));
