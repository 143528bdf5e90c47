import type { About, Pattern, ReadOptions } from '../formats/pattern.ts';
import type { WritableFormat } from '../formats/files/list.ts';
import * as reading from '../formats/read.ts';
import * as writing from '../formats/write.ts';
import type { World } from '../world/world.ts';
import { attempt, unwrap, type Problem, type Result } from '../text/problem.ts';
import {
  checkedRule,
  checkedTopology,
  checkedWorld,
  checkList,
  checkObject,
  checkType,
  isString,
} from './checks.ts';

/**
 * Reads a pattern in any format, from text or from a file's bytes, which may be gzipped or a zip.
 * @example readPattern('x = 3, y = 3\nbo$2bo$3o!'), readPattern(bytes, { rule: LIFE })
 */
export const readPattern = (
  input: Parameters<typeof reading.readPattern>[0],
  options: ReadOptions = {},
): Result<Pattern> =>
  attempt(() => {
    // By its tag, since a buffer from another frame is no instance of this one's ArrayBuffer.
    const isBuffer = String(Object(input)[Symbol.toStringTag]).endsWith('ArrayBuffer');
    const isReadable = typeof input === 'string' || isBuffer || ArrayBuffer.isView(input);
    checkType(isReadable, 'input', 'string | Uint8Array | ArrayBuffer', input);
    // A number is let through, because `texts.map(readPattern)` passes an index.
    if (typeof options !== 'number') checkObject('options', options);
    const { ruleFiles = [] } = options;
    checkList('ruleFiles', 'string[]', isString, ruleFiles);
    const rule = options.rule && checkedRule(options.rule);
    const topology = options.topology && checkedTopology(options.topology);
    return unwrap(reading.readPattern(input, { ...options, rule, topology }));
  });

function checkAbout(about: About): void {
  checkObject('about', about);
  const isText = (value: unknown) => typeof (value ?? '') === 'string';
  checkType(isText(about.name), 'name', 'string', about.name);
  checkType(isText(about.author), 'author', 'string', about.author);
  checkList('comments', 'string[]', isText, about.comments ?? []);
}

/**
 * Writes a world as a file's text, with a warning for each thing that the format cannot hold.
 * @example writePattern(world, 'macrocell', { name: 'Breeder' })
 */
export const writePattern = (
  world: World,
  format: WritableFormat,
  about: About = {},
): Result<{ text: string; warnings: readonly Problem[] }> =>
  attempt(() => {
    checkAbout(about);
    return unwrap(writing.writePattern(checkedWorld(world), format, about));
  });
