// A problem as text, and as the fragment of a link. docs/links.md states both forms.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { ByteReader, refuseAltered } from '../formats/link/bytes.ts';
import { checked, withChecksum } from '../formats/link/checksum.ts';
import { compressed, decompressed } from '../formats/link/compression.ts';
import { ruleOf } from '../rules/notation.ts';
import { PROBLEM, problemAsData } from './checkpoint.ts';
import { requireProblem, type FindProblem, type KnownCell } from './problem.ts';

const VERSION = 1;

const Written = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictObject({
    ...PROBLEM.entries,
    known: v.optional(v.pipe(v.string(), v.regex(/^[O.?]*$/), v.maxLength(2 ** 16))),
  }),
);

/** A mark for each cell of the box, row by row, in one generation after another. */
function marksOf({ period, width = 0, height = 0, known = [] }: FindProblem): string | undefined {
  if (known.length === 0) return undefined;
  const marks = Array<string>(period * height * width).fill('?');
  for (const { x, y, generation, alive } of known)
    marks[(generation * height + y) * width + x] = alive ? 'O' : '.';
  return marks.join('');
}

function knownIn(marks: string, width = 1, height = 1): KnownCell[] {
  return marks.split('').flatMap((mark, i) => {
    const row = Math.floor(i / width);
    const cell = { x: i % width, y: row % height, generation: Math.floor(row / height) };
    return mark === '?' ? [] : [{ ...cell, alive: mark === 'O' }];
  });
}

/** Equal problems give equal texts. */
export const writeProblem = (problem: FindProblem): string =>
  JSON.stringify({ ...problemAsData(problem), known: marksOf(problem) });

/** Throws its refusal. */
export function readProblem(text: string): FindProblem {
  const read = v.safeParse(Written, text);
  if (!read.success) refuseAltered();
  const { rule, known, ...rest } = read.output;
  const problem = {
    ...rest,
    rule: ruleOf(rule),
    ...(known && { known: knownIn(known, rest.width, rest.height) }),
  };
  requireProblem(problem);
  return problem;
}

export const encodeProblem = (problem: FindProblem): string =>
  withChecksum(VERSION, compressed(0, strToU8(writeProblem(problem))));

/** Throws its refusal. */
export function decodeProblem(fragment: string): FindProblem {
  const [, json] = decompressed(new ByteReader(checked(fragment, VERSION).payload));
  return readProblem(strFromU8(json.bytes()));
}
