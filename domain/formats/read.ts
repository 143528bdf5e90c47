import { ruleFileIn } from '../rules/files/embedded.ts';
import { finderAmong } from '../rules/files/finder.ts';
import { attempt, type Result } from '../text/problem.ts';
import { readContents } from './contents.ts';
import type { Pattern, ReadOptions } from './pattern.ts';
import { contentsOf } from './unpack.ts';

const namedFile = (text: string) => {
  const file = ruleFileIn(text);
  return { ...file, path: `${file.name}.rule` };
};

/**
 * Reads a pattern in any format, with any rule file in it, from text or from a file's bytes, which may be gzipped or a zip.
 * @example readPattern('x = 3, y = 3\nbo$2bo$3o!'), readPattern(bytes, { rule: LIFE })
 */
export const readPattern = (
  input: string | ArrayBufferLike | ArrayBufferView,
  options: ReadOptions = {},
): Result<Pattern> =>
  attempt(() => {
    const findRule = options.ruleFiles ? finderAmong(options.ruleFiles.map(namedFile)) : options.findRule;
    return readContents(contentsOf(input), { ...options, findRule });
  });
