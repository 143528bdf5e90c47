const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
/** Beside the fields and runs of RLE, a byte that did not decode was a special space or a quotation mark. */
const RLE_LINE = /^(?![^\S\r\n]*[#!]).*[=$].*/gm;
const UNDECODED_SPACE = /(?<![\dbo$.A-X\ufffd])\ufffd+(?![\ufffd$])/g;
const ESCAPED_LINE_END = /(?:\\r)?\\n|<br ?\/?>/gi;
/** Markdown's escapes, but for those in comment lines. */
const ESCAPE = /^([^\S\r\n]*(?!#L )[#!].*)|\\(?=[$*_!])/gm;
const QUOTING = /^(?:[^\S\r\n]*(?:>|&gt;|\/\/)){1,20}/gm;
/** The first group takes comment lines out of the way, since they may hold anything. MCell's `#L` holds cells. */
const MARKUP =
  /^([^\S\r\n]*(?!#L )[#!].*)|^[^\S\r\n]*(?:(?:```+|~~~+)(?:(?![\dbo]+\b)[a-z\d-]+)?[^\S\r\n]*$|"{3}|["'“‘])|"{3}$|["'”’]$|`|&nbsp;|\[\/?(?:code|quote)\b[^\]\n]{0,99}\]|<\/?(?:pre|code|br|p|div|span|nowiki)\b[^>\n]{0,99}>/gim;

const blanked = (found: string) => ' '.repeat(found.length);

/**
 * Removes what mail, forums and chat programs put round a pattern. Visible marks become spaces, so that lines
 * and columns stay as the person sees them.
 */
export function tidy(pasted: string): string {
  // A plain search is many times faster than these expressions, and most large files need none of them.
  const has = (...marks: string[]) => marks.some((mark) => pasted.includes(mark));
  let text = pasted;
  if (has('\0')) text = text.replaceAll('\0', '');
  if (has('\ufffd')) text = text.replace(RLE_LINE, (line) => line.replace(UNDECODED_SPACE, blanked));
  if (has('\u00ad', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff')) text = text.replace(INVISIBLE, '');
  if (has('\u2028', '\u2029')) text = text.replace(/[\u2028\u2029]/g, '\n');
  // Old DOS files end in Ctrl-Z.
  if (has('\x1a')) text = text.replaceAll('\x1a', ' ');
  if (!/[\r\n]/.test(text.trim())) text = text.replace(ESCAPED_LINE_END, '\n');
  if (has('\\')) text = text.replace(ESCAPE, '$1');
  if (has('>', '&gt;', '//')) text = text.replace(QUOTING, blanked);
  if (has('`', '~~~', '"', "'", '“', '‘', '&nbsp;', '<', '[/', '[code'))
    text = text.replace(MARKUP, (found, comment?: string) => comment ?? blanked(found));
  return text;
}
