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

/** Reads text or a file's bytes, which may be gzipped or a zip, with any rule files in it. */
export const readPattern = (
  input: string | ArrayBufferLike | ArrayBufferView,
  options: ReadOptions = {},
): Result<Pattern> =>
  attempt(() => {
    const findRule = options.ruleFiles ? finderAmong(options.ruleFiles.map(namedFile)) : options.findRule;
    return readContents(contentsOf(input), { ...options, findRule });
  });
