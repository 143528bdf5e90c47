// Takes an input apart. It may be gzipped or a zip, and can hold rule files beside its patterns.
import { unzipSync } from 'fflate';
import { takeRuleFiles } from '../rules/files/embedded.ts';
import type { RuleFile } from '../rules/files/rule-file.ts';
import { msg } from '../text/message.ts';
import { Refusal, refuse } from '../text/problem.ts';
import { FORMATS } from './files/list.ts';
import { gunzip, isGzip } from './gzip.ts';
import { requireInputSize } from './limits.ts';

export interface PatternText {
  /** Its path, if it is in a zip. */
  readonly path?: string;
  /** Without any rule files. */
  readonly text: string;
}

export interface Contents {
  readonly patterns: readonly PatternText[];
  readonly ruleFiles: readonly RuleFile[];
}

/** Tells a pattern from the words round a rule file. */
const HAS_CELLS = /[\dboA-X]!|[boA-X]\d*\$|^\s*x\s*=|^\s*\[M2\]|^[.O*]{2,}\s*$/m;

export function contentsOfText(text: string, path?: string): Contents {
  requireInputSize(text.length);
  const { files, rest } = takeRuleFiles(text);
  return {
    patterns: files.length === 0 || HAS_CELLS.test(rest) ? [{ path, text: rest }] : [],
    ruleFiles: files.map((file) => ({ ...file, path })),
  };
}

const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
/** Text has zero bytes only as halves of wide characters, so never far apart, and never in pairs before a control code. */
// oxlint-disable-next-line no-control-regex
const BINARY = /\0(?:\0[\0-\b]|[^\0]{200})/;

export const isZip = (bytes: Uint8Array): boolean => /^80,75,(?:3,4|5,6)$/.test(bytes.subarray(0, 4).join());

/** The text of a file that is not compressed: UTF-8, unless a byte-order mark says otherwise. */
export function textOf(bytes: Uint8Array): string {
  requireInputSize(bytes.length);
  const text = new TextDecoder(BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()]).decode(bytes);
  if (text.includes('\0') && BINARY.test(text)) {
    refuse(msg('This is binary data, such as an image, and not a pattern in a text format.'));
  }
  return text;
}

const EXTENSIONS = ['rule', ...FORMATS.flatMap(({ extensions }) => extensions)];

/** Scripts, pictures and documents are passed over, and so is what macOS adds. */
export function isPatternPath(path: string, extensions = EXTENSIONS): boolean {
  const name = /^(?!__MACOSX\/)(?:.*\/)?([^./][^/]*?)(?:\.gz)?$/i.exec(path)?.[1]!.toLowerCase();
  return extensions.some((extension) => name?.endsWith(`.${extension}`));
}

/** The text of a file that may be gzipped. */
export const textOfFile = (bytes: Uint8Array): string => textOf(isGzip(bytes) ? gunzip(bytes) : bytes);

export type NamedBytes = readonly [path: string, bytes: Uint8Array];

export function filesInZip(bytes: Uint8Array, isWanted: (path: string) => boolean): NamedBytes[] {
  requireInputSize(bytes.length);
  let size = 0;
  try {
    // fflate unpacks a file into a buffer of its stated size, so a false size cannot get past the limit.
    const files = unzipSync(bytes, {
      filter(file) {
        if (!isWanted(file.name)) return false;
        size += Math.max(file.originalSize, file.size);
        requireInputSize(size);
        return true;
      },
    });
    return Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(msg('The zip file is damaged, cut short or locked with a password.'));
  }
}

/** What is in one file of a zip or a folder. */
export function contentsOfFile([path, bytes]: NamedBytes): Contents {
  const contents = contentsOfText(textOfFile(bytes), path);
  // The pattern that a rule file quotes is only an example.
  return /\.rule(?:\.gz)?$/i.test(path) ? { ...contents, patterns: [] } : contents;
}

/** How many characters it holds. */
export const lengthOf = ({ patterns, ruleFiles }: Contents): number =>
  [...patterns, ...ruleFiles].reduce((sum, { text }) => sum + text.length, 0);

function contentsOfZip(bytes: Uint8Array): Contents {
  let size = 0;
  const parts = filesInZip(bytes, isPatternPath).map((file) => {
    const contents = contentsOfFile(file);
    size += lengthOf(contents);
    requireInputSize(size);
    return contents;
  });
  const patterns = parts.flatMap((part) => part.patterns);
  const ruleFiles = parts.flatMap((part) => part.ruleFiles);
  if (patterns.length + ruleFiles.length > 0) return { patterns, ruleFiles };
  return refuse(
    msg(
      'This zip archive or workbook holds no pattern or rule file. For a workbook, save the sheet as CSV text.',
    ),
  );
}

/** What is in a text or a file's bytes, which may be gzipped or a zip. */
export function contentsOf(input: string | ArrayBufferLike | ArrayBufferView): Contents {
  if (typeof input === 'string') return contentsOfText(input);
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  return isZip(bytes) ? contentsOfZip(bytes) : contentsOfText(textOfFile(bytes));
}
