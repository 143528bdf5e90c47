import { headerIn } from './rle-header.ts';
import type { Line, Source } from './source.ts';

/** Whether a line is the `#Life 1.05` or `#Life 1.06` that opens a file. Some RLE files have kept one by mistake. */
export function isLifeSignature({ text, at }: Line, source: Source, version: '1.05' | '1.06'): boolean {
  const found = /^#\s*Life\s*(1\.0[56])\s*/i.exec(text);
  if (found?.[1] !== version) return false;
  // More on the signature's line means that line ends were lost.
  const end = found[0].length;
  if (/[#\d.*-]/.test(text.charAt(end))) source.refuseCharacter(at + end);
  for (const line of source.lines(at)) {
    if (/^[-\d.*]/.test(line.text)) break;
    if (headerIn(line, source) !== undefined) return false;
  }
  return true;
}
