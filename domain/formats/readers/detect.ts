import { msg } from '../../text/message.ts';
import type { FormatName } from '../pattern.ts';
import { APGCODE } from './apgcode.ts';
import { COORDINATE_HEADING } from './life106.ts';
import { HASH_ROW, PICTURE_MARKS } from './picture.ts';
import { RLE_HEADER } from './rle-header.ts';
import { isComment, isProse, type Line, type Source } from './source.ts';
import { isMatrixRow } from './table.ts';

/** A format, and where in the text its reader starts. `headed` is plaintext below an RLE header. */
type Found = readonly [FormatName | 'headed', number];

/** As in “put it at x = 5, y = 7 and run it”. */
const SENTENCE_GOES_ON = /^x ?= ?-?\d+,? ?y ?= ?-?\d+(?=[,.;:)\s])(?=.*[.:)ac-z])[^$=]*$/;

/** A line that only one format has, which settles the matter whatever stands above it. */
function bySignature(source: Source): Found | undefined {
  let found: Found | undefined;
  for (const { text, at } of source.lines()) {
    // More on a signature's line means that line ends were lost.
    const signature = /^\[M2\][^#$]*(?=[#$])|^#\s*Life\s*1\.0[56]\s*(?=[#\d.*-])/i.exec(text)?.[0];
    if (signature) source.refuseCharacter(at + signature.length);
    if (/^\[M2\]/i.test(text)) return ['macrocell', 0];
    const version = /^#\s*Life\s*1\.0([56])/i.exec(text)?.[1];
    if (version) found ??= [version === '5' ? 'life105' : 'life106', 0];
    if (isComment(text)) continue;
    if (found && /^[-\d.*]/.test(text)) break;
    if (!text.includes('=')) continue;
    const header = source.text.slice(at, at + 999).search(RLE_HEADER);
    if (header < 0 || header >= text.length) continue;
    if (header > 0 && SENTENCE_GOES_ON.test(text.slice(header, header + 999))) continue;
    // Numbered lines would turn into counts.
    if (/^\d+\W*$/.test(text.slice(0, header))) source.refuseCharacter(at);
    const below = source.text.slice(at + text.length);
    const isPicture = /^\s*[.oO*]+\s*[\r\n]\s*[.oO*]/.test(below.slice(0, 9999)) && !/[$!b]/.test(below);
    return [isPicture ? 'headed' : 'rle', at + header];
  }
  return found;
}

function byLook({ text, at }: Line): Found | undefined {
  const sample = text.slice(0, 200);
  if (HASH_ROW.test(sample)) return ['plaintext', 0];
  if (isComment(text)) return undefined;
  if (COORDINATE_HEADING.test(sample)) return ['life106', 0];
  if (/^(?:[\dbo\s]*(?:b|\d\s*o)[\dbo\s]*$|[\dbo.A\s]*[boA][\dbo.A\s]*!|[\d.A-X]*[\d.][A-X]+!)/.test(sample))
    return ['rle', at];
  const emphasis = /^[*_|(]{1,3}(?=[\dbo$]+![*_|)])/.exec(text.slice(0, 9999));
  if (emphasis) return ['rle', at + emphasis[0].length];
  if (/^[^\s$]*\$|^[\dbo\s]*\$/.test(sample) && !isProse(sample, /[\dbo.$!A-X]/g)) return ['rle', at];
  const inline = /(?<=[\s:("'“])[\dbo]*\$[\dbo$]+(?:!|$)/.exec(sample);
  if (inline) return ['rle', isProse(sample.slice(0, inline.index), /[\dbo$]/g) ? at + inline.index : at];
  const isPicture = sample.replace(PICTURE_MARKS, '').trim().length * 2 < sample.trim().length;
  if (/[\d,;|]|true|false/i.test(sample) && !/^\.+\d/.test(sample) && isMatrixRow(sample))
    return ['matrix', 0];
  return isPicture && !isProse(sample, PICTURE_MARKS) ? ['plaintext', 0] : undefined;
}

function byContent(source: Source): Found | undefined {
  let code: Found | undefined;
  let blocks = false;
  let doubtful: Line | undefined;
  for (const line of source.lines()) {
    const { text, at } = line;
    blocks ||= /^#P(?:\s|$)/.test(text);
    const start = isComment(text) ? -1 : text.search(APGCODE);
    if (start >= 0) code ??= ['apgcode', at + start];
    if (start >= 0 || !text) continue;
    const found = byLook(line);
    if (found?.[0] === 'rle' && doubtful) source.refuseLine(doubtful);
    if (found) return found[0] === 'plaintext' && blocks ? ['life105', 0] : found;
    if (isComment(text)) continue;
    if (/\$|\bx\s*=/i.test(text) || !isProse(text, /[\dbo]/g)) doubtful ??= line;
  }
  // A header that a lost line end has joined to the comments.
  const joined = source.text.search(RLE_HEADER);
  return joined >= 0 && /[$!]/.test(source.text.slice(joined)) ? ['rle', joined] : code;
}

/** Tells the format by content. */
export function detect(source: Source): Found {
  const start = source.text.search(/\S/);
  if (start < 0) source.refuse(msg('The input is empty: there is no pattern in it.'));
  return (
    bySignature(source) ??
    byContent(source) ??
    source.refuse(
      msg(
        'No pattern was found. The formats are RLE, plaintext, Life 1.05 and 1.06, Macrocell, apgcode and a matrix of 0 and 1.',
      ),
      start,
    )
  );
}
