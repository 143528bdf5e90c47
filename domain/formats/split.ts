// Cuts a text that holds several patterns, such as a forum post, into a text for each. It finds them by their
// looks and reads none, so one that is damaged or has an unknown rule does not hide those after it.
import { APGCODE } from './apgcode.ts';
import { shipNameIn } from './files/sss.ts';
import { isComment } from './reading/input.ts';
import { tidy } from './reading/tidy.ts';

/** One pattern's part of a text. */
export interface Section {
  readonly text: string;
  /** How many lines of the whole text stand above it. */
  readonly linesAbove: number;
  /** Its name, where that can be had without reading it. */
  readonly name?: string;
}

/** Where a pattern's header and cells are, without the comments round them. */
interface Span {
  readonly start: number;
  readonly end: number;
}

const FENCE = /\[\/?code\b|<\/?pre\b|```|~~~/gi;
/** Stands where a code block opened or closed, since `tidy` blanks the fence itself. It counts as a space. */
const FENCE_MARK = '\f';

const HEADER = String.raw`\bx ?= ?\d+ ?, ?y ?= ?\d+(?=[^\S\n]*(?:$|,?\s*rule\b|[\dbo.A-X]*[$!]))`;
const SIGNATURE = String.raw`^[^\S\n]*(?:#\s*Life\s*1\.0|\[M2\]|#MCell\b|!Name:)`;
const RUNS = String.raw`(?<![\w$.])(?=[\dbo]{1,999}\$[\dbo$\n]{1,9999}!|[\dbo]{0,99}\d[bo]{1,99}!)`;
const PICTURE = String.raw`^[^\S\n]*(?=[.O*]{2,}[^\S\n]*\n[^\S\n]*[.O*]+[^\S\n]*$)(?=[.\s]{0,999}[O*])`;
const COMMENT = String.raw`^[^\S\n]*[#!].*`;

const START = new RegExp(
  `(?<signature>${SIGNATURE})|(?<comment>${COMMENT})|(?<rle>${HEADER}|${RUNS})|${PICTURE}`,
  'gm',
);
const RLE_END = new RegExp(String.raw`(?=${SIGNATURE})|(?<comment>^[^\S\n]*#.*)|!|(?=${HEADER})`, 'gm');
/** Words straight under a row may be a row gone wrong, which is for the reader to refuse. */
const ROWS_END = new RegExp(
  String.raw`(?=${SIGNATURE})|(?<comment>${COMMENT})|(?=${FENCE_MARK}|${HEADER}|\n[^\S\n]*\n(?![^\S\n]*[#!\[]).{0,99}?[^\P{L}Oo]{2})`,
  'gmu',
);
const FIRST_ROW = /^[^\S\n]*(?:#L |[^\s#![])/gm;

/** The next match that is not a comment line. */
function findFrom(text: string, sought: RegExp, from: number): RegExpExecArray | null {
  sought.lastIndex = from;
  let found = sought.exec(text);
  while (found?.groups?.comment) found = sought.exec(text);
  return found;
}

function endOf(text: string, ending: RegExp, from: number): number {
  const found = findFrom(text, ending, from);
  return found ? found.index + found[0].length : text.length;
}

function spanAt(text: string, { 0: opening, index: start, groups }: RegExpExecArray): Span {
  const after = start + Math.max(opening.length, 1);
  if (groups?.rle !== undefined) return { start, end: endOf(text, RLE_END, after) };
  if (!groups?.signature) return { start, end: endOf(text, ROWS_END, after) };
  const firstRow = findFrom(text, FIRST_ROW, after)?.index ?? text.length;
  const next = findFrom(text, START, firstRow);
  // Some RLE files have kept the signature of another format.
  if (next?.index === firstRow && next.groups?.rle !== undefined) return { ...spanAt(text, next), start };
  return { start, end: endOf(text, ROWS_END, firstRow) };
}

function findSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let found = findFrom(text, START, 0); found; found = findFrom(text, START, spans.at(-1)!.end))
    spans.push(spanAt(text, found));
  return spans;
}

/** A line that only the top of a pattern has, or words that lead up to one. */
const OPENING_LINE = /^[^\S\n]*(?:#(?:[NO]\s|CXRLE)|[^\s#!])/m;
const LAST_PARAGRAPH = /\n[^\S\n]*\n(?:.*\S.*\n)*.*$/;
const SCRIPT_END = /^[^]*\]\].*/;

/**
 * How much of the text between two patterns belongs to the first. Comments stand above their pattern, but
 * forums put a viewer script below it.
 */
function shareOfFirst(between: string, hasScriptAbove: boolean): number {
  const fence = between.indexOf(FENCE_MARK);
  if (fence !== between.lastIndexOf(FENCE_MARK)) return fence;
  const lineEnd = between.indexOf('\n');
  if (lineEnd < 0) return between.length;
  const below = between.slice(lineEnd);
  const cut = [OPENING_LINE, LAST_PARAGRAPH].map((sign) => below.search(sign)).find((at) => at >= 0);
  const script = hasScriptAbove ? '' : (SCRIPT_END.exec(below)?.[0] ?? '');
  return lineEnd + (cut ?? script.length);
}

function cutsBetween(text: string, spans: readonly Span[]): number[] {
  const cuts = [0];
  spans.slice(1).forEach((next, index) => {
    const { start, end } = spans[index]!;
    const hasScriptAbove = text.slice(cuts[index], start).includes('[[');
    cuts.push(end + shareOfFirst(text.slice(end, next.start), hasScriptAbove));
  });
  return cuts;
}

/** Before each apgcode that has not come up yet; before its line, if it is the first there. */
function cutsAtApgcodes(text: string): number[] {
  const cuts = new Map<string, number>();
  for (const { 0: line, index: lineStart } of text.matchAll(/^.*\bx[spq]\d+_.*/gim)) {
    if (isComment(line.trimStart())) continue;
    const codes = [...line.matchAll(new RegExp(APGCODE, 'gi'))].filter(([, kind]) => kind);
    codes.forEach(({ 0: code, index }, place) => {
      if (!cuts.has(code)) cuts.set(code, lineStart + (place === 0 ? 0 : index));
    });
  }
  return [0, ...[...cuts.values()].slice(1)];
}

/** `petri play` prints frames of 0 and 1 that are all of one size, with an empty line after each. */
function cutsAtFrames(text: string): number[] | undefined {
  if (/[^01\s]/.test(text)) return undefined;
  const frames = text.trimEnd().split('\n\n');
  const { length } = frames[0]!;
  const isRegular = frames.every((frame) => frame.length === length && frame.includes('\n'));
  return isRegular ? frames.map((_, index) => index * (length + 2)) : undefined;
}

/** A list of ships has one to a line, below any comments about it. Undefined if the text holds anything else. */
function shipsIn(text: string): Section[] | undefined {
  const ships: Section[] = [];
  const lines = text.split('\n');
  let linesAbove = 0;
  for (const [index, whole] of lines.entries()) {
    const line = whole.trim();
    if (!line || isComment(line)) continue;
    const name = shipNameIn(line);
    if (!name) return undefined;
    ships.push({ text: lines.slice(linesAbove, index + 1).join('\n'), linesAbove, name });
    linesAbove = index + 1;
  }
  return ships.length > 1 ? ships : undefined;
}

/** A text with one pattern, or none, comes back as it is. */
export function splitPatterns(whole: string): Section[] {
  const text = tidy(whole.replace(/\r\r?\n|\r/g, '\n').replace(FENCE, `${FENCE_MARK}$&`));
  const ships = shipsIn(text);
  if (ships) return ships;
  const spans = findSpans(text);
  // Beside other patterns, an apgcode is a title or a reference.
  const cuts = spans.length > 0 ? cutsBetween(text, spans) : (cutsAtFrames(text) ?? cutsAtApgcodes(text));
  if (cuts.length === 1) return [{ text: whole, linesAbove: 0 }];
  let lines = 0;
  return cuts.map((cut, index) => {
    const section = { text: text.slice(cut, cuts[index + 1]).replaceAll(FENCE_MARK, ''), linesAbove: lines };
    lines += section.text.split('\n').length - 1;
    return section;
  });
}
