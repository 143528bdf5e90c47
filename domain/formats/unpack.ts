import { unzipSync } from 'fflate';
import { msg } from '../text/message.ts';
import { Refusal, refuse } from '../text/problem.ts';
import { contentsOfText, type Contents } from './contents.ts';
import { isGzip, isZip, textOf } from './decode.ts';
import { gunzip } from './gzip.ts';
import { requireInputSize } from './limits.ts';

/** Scripts, pictures and documents are passed over, and so is what macOS adds. */
const WANTED = /^(?!__MACOSX\/)(?:.*\/)?[^./][^/]*\.(?:rule|rle|mc|mcl|cells|life?|l|apgcode)(?:\.gz)?$/i;

/** The text of a file that may be gzipped. */
export const textOfFile = (bytes: Uint8Array): string => textOf(isGzip(bytes) ? gunzip(bytes) : bytes);

function filesInZip(bytes: Uint8Array): [path: string, bytes: Uint8Array][] {
  requireInputSize(bytes.length);
  let size = 0;
  try {
    // fflate unpacks a file into a buffer of its stated size, so a false size cannot get past the limit.
    const files = unzipSync(bytes, {
      filter(file) {
        if (!WANTED.test(file.name)) return false;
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

function contentsOfZip(bytes: Uint8Array): Contents {
  let size = 0;
  const parts = filesInZip(bytes).map(([path, file]) => {
    const text = textOfFile(file);
    size += text.length;
    requireInputSize(size);
    const contents = contentsOfText(text, path);
    // The pattern that a rule file quotes is only an example.
    return /\.rule(?:\.gz)?$/i.test(path) ? { ...contents, patterns: [] } : contents;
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
