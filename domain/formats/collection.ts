// Takes a whole collection apart: a folder or a zip, with zips inside it, of which some files may be damaged.
import { attempt } from '../text/problem.ts';
import { requireInputSize } from './limits.ts';
import {
  contentsOfFile,
  filesInZip,
  isPatternPath,
  isZip,
  lengthOf,
  type Contents,
  type NamedBytes,
} from './unpack.ts';

/** A collection's zip, and the zips of single patterns in that. A zip can hold itself, so there must be an end. */
const MOST_NESTED = 2;

export const belongsInCollection = (path: string): boolean =>
  isPatternPath(path) || isPatternPath(path, ['zip']);

/** The contents of each file, or the path of one that cannot be read. Refuses more than the limit of one input. */
export function* contentsOfCollection(files: readonly NamedBytes[]): Generator<Contents | string> {
  let size = 0;
  function* walk([path, bytes]: NamedBytes, depth: number): Generator<Contents | string> {
    if (!isZip(bytes) || depth === MOST_NESTED) {
      const contents = attempt(() => contentsOfFile([path, bytes]));
      size += contents.ok ? lengthOf(contents.value) : bytes.length;
      requireInputSize(size);
      return yield contents.ok ? contents.value : path;
    }
    const unzip = () => filesInZip(bytes, belongsInCollection);
    // If the zip is all that was given, its trouble is the answer.
    const inside = files.length === 1 && depth === 0 ? { ok: true, value: unzip() } : attempt(unzip);
    if (!('value' in inside)) return yield path;
    for (const [name, file] of inside.value) yield* walk([path ? `${path}/${name}` : name, file], depth + 1);
  }
  for (const file of files) yield* walk(file, 0);
}
