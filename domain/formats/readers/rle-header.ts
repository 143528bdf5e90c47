import { point, type Point } from '../../cells/geometry.ts';
import { levelReaching } from '../../cells/tree/quadtree.ts';
import { MAX_LEVEL, refuseTooWide } from '../limits.ts';
import type { Size } from './assemble.ts';
import { isComment, type Line, type Source } from './source.ts';

export const RLE_HEADER = /\b[xy] ?\s?=[^=\n]{0,250}\b(?:[xy]|rule)\s*=|\b[xy]\s+=[^=]{0,40}\b[xy]\s*=/i;

/** Where a rule ends within its line: at the next field, at a comment, or where the cells begin. */
const AFTER_RULE =
  /[,;\s]\s*[a-z]+\s*=|[,;]?\s*(?:(?<!,[Nn])#|$)|[,;]?\s+(?:[\w.]*[$!]|(?:\d*[bo])+(?:\s|$))|(?<![/,:\s])\s+\d+\s+[bo$]/;

/** A rule of long range can list thousands of counts, or a digit for each place in its neighbourhood. */
const LONG_RULE = /R\d+,[\w,.@-]*(?=[\w,.@-]{99})/iy;

/** As in “put it at x = 5, y = 7 and run it”. */
const SENTENCE_GOES_ON = /^x ?= ?-?\d+,? ?y ?= ?-?\d+(?=[,.;:)\s])(?=.*[.:)ac-z])[^$=]*$/;

/** Where a header starts, if one does on this line. */
export function headerIn({ text, at }: Line, source: Source): number | undefined {
  if (!text.includes('=') || isComment(text)) return undefined;
  const column = source.text.slice(at, at + 999).search(RLE_HEADER);
  if (column < 0 || column >= text.length) return undefined;
  if (column > 0 && SENTENCE_GOES_ON.test(text.slice(column, column + 999))) return undefined;
  // Numbered lines would turn into counts.
  if (/^\d+\W*$/.test(text.slice(0, column)) && !/\p{L}/u.test(text.slice(0, column)))
    source.refuseCharacter(at);
  return at + column;
}

/** Reads `x = 3, y = 3, rule = B3/S23` in any order, even if wrapped, and says where the cells begin. */
export function readHeader(source: Source, start: number): { frame: Size; end: number } {
  const { text, notes } = source;
  for (const line of source.lines(0, start)) if (line.text) notes.add(line);
  const frame = { width: 0, height: 0 };
  const field = /[\s,;]*(?:([a-z]+)\s*=\s*)?/iy;
  let end = start;
  for (;;) {
    field.lastIndex = end;
    const key = field.exec(text)![1]?.toLowerCase();
    const at = field.lastIndex;
    LONG_RULE.lastIndex = at;
    const lead = (key === 'rule' && LONG_RULE.exec(text)?.[0]) || '';
    const rest = /.*/.exec(text.slice(at + lead.length, at + lead.length + 999))![0];
    if (!key) {
      if (!isComment(rest) || rest[0] === '!') return { frame, end: at };
      const [comment] = source.lines(at);
      notes.add(comment!);
      end = at + comment!.text.length;
      continue;
    }
    const value = lead + rest.slice(0, rest.search(key === 'rule' ? AFTER_RULE : /[\s,;]|$/));
    if (key === 'rule') notes.declaredRule = { text: value, at };
    else if (key === 'x' || key === 'y') {
      if (!/^-?\d+$/.test(value)) source.refuseLine({ text: `${key} = ${value}`, at });
      frame[key === 'x' ? 'width' : 'height'] = Number(value);
    } else if (/[a-z/]/i.test(value)) {
      // Other programs add numbers of their own, but anything else may be a misspelt rule.
      source.refuseLine({ text: `${key} = ${value}`, at });
    }
    end = at + value.length;
  }
}

/** The `Pos` of a `#CXRLE` line. */
export function positionOf(source: Source): Point | undefined {
  const { position } = source.notes;
  if (!position) return undefined;
  const [, x, y] = /^(-?\d{1,999}),\s*(-?\d{1,999})$/.exec(position.text) ?? source.refuseLine(position);
  const corner = point(BigInt(x!), BigInt(y!));
  return levelReaching(corner) > MAX_LEVEL ? source.within(position.at, refuseTooWide) : corner;
}
