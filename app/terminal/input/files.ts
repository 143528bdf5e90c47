import {
  contentsOf,
  readContents,
  requireInputSize,
  textOfFile,
  type Contents,
  type Pattern,
  type ReadOptions,
} from '../../../domain/formats/index.ts';
import { jsonText } from '../../../domain/text/index.ts';
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { causeOf, logLine, print, printable } from '../console/output.ts';
import { withProgress } from '../console/progress.ts';
import { findRule } from './rules.ts';

async function bytesOf(file: string): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statSync(file);
  if (stats?.isFile()) {
    requireInputSize(stats.size);
    return readFileSync(file);
  }
  // A pipe or a device has no size to check beforehand, and may never end.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (stats ? createReadStream(file) : process.stdin) as AsyncIterable<Buffer>) {
    size += chunk.length;
    requireInputSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input for `-`. */
export const textIn = async (file: string): Promise<string> => textOfFile(await bytesOf(file));

const APGCODE = /^x[spq]\d+_\w+$/;
/** With a dot or a slash, it was meant as a path. */
const BARE_NAME = /^[^./\\]+$/;

/** The patterns and rule files in a file, or in standard input for `-`. An apgcode or a library id will also do. */
export async function contentsIn(file: string): Promise<Contents> {
  if (file !== '-' && BARE_NAME.test(file) && !existsSync(file)) {
    return contentsOf(APGCODE.test(file) ? file : await (await import('./library.ts')).libraryText(file));
  }
  return contentsOf(await bytesOf(file));
}

/** Reads a file's pattern, with its progress and notices on standard error. */
export function patternIn(file: string, contents: Contents, options: ReadOptions): Pattern {
  const pattern = withProgress((report) => {
    const onProgress = (fraction: number) =>
      report(() => `Reading ${Math.floor(fraction * 100)}% of ${file}`);
    return readContents(contents, { ...options, findRule, onProgress });
  });
  for (const notice of pattern.notices) logLine(`${file}: ${notice.message}`);
  return pattern;
}

/** What a command has to say about one file. */
export interface Answer {
  /** Printed after `file` under --json. Bigints become decimal strings. */
  readonly fields: object;
  /** Printed otherwise, with the file's name before the first. */
  readonly lines: readonly string[];
}

/** Prints the answer for one input. If it fails, the cause is printed instead, and sets the exit status. */
export async function printAnswer(
  file: string,
  asJson: boolean | undefined,
  answer: () => Answer | Promise<Answer>,
): Promise<void> {
  let output: readonly string[];
  try {
    const { fields, lines } = await answer();
    output = asJson
      ? [jsonText({ file, ...fields })]
      : lines.map((line, i) => (i ? line : `${file}: ${line}`));
  } catch (error) {
    process.exitCode = 1;
    output = asJson ? [jsonText({ file, error: causeOf(error) })] : [];
    if (!asJson) logLine(`petri: ${file}: ${causeOf(error)}`);
  }
  await print(output.map((line) => `${printable(line)}\n`).join(''));
}

/** Answers for each file in turn. One that fails does not stop the rest. */
export async function forEachFile(
  files: readonly string[],
  options: ReadOptions & { readonly json?: boolean },
  answer: (pattern: Pattern, file: string) => Answer | Promise<Answer>,
): Promise<void> {
  for (const file of files) {
    await printAnswer(file, options.json, async () =>
      answer(patternIn(file, await contentsIn(file), options), file),
    );
  }
}
