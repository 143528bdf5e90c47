// A rule file is a row of sections, each under a line such as `@TABLE`.
import { excerpt, msg, type Message } from '../../text/message.ts';
import { refuse, type Place } from '../../text/problem.ts';

const MAX_RULE_FILE_MIB = 16;

/** A line without the space round it, and where its text starts. */
export interface Line extends Place {
  readonly text: string;
}

export interface Section {
  readonly heading: Line;
  /** Without empty lines and comment lines. */
  readonly lines: Line[];
}

/** By their names, such as `TABLE`, in the file's order. */
export type Sections = ReadonlyMap<string, Section>;

/** By the number of a line: the line or lines that say the same in the way that Golly takes. */
export type Spellings = ReadonlyMap<number, string>;

export function refuseAt({ line, column }: Place, cause: Message): never {
  refuse(cause, { line, column });
}

export function refuseLine(line: Line): never {
  refuseAt(line, msg('“{text}” does not belong in this rule file.', { text: excerpt(line.text) }));
}

export const withoutComment = (line: Line): Line => ({ ...line, text: line.text.split('#', 1)[0]!.trim() });

/**
 * Of sections with one name, the first counts. A heading with words after it may be a sentence of the description, so
 * it comes after all the others.
 */
export function sectionsOf(file: string, firstLine = 1): Sections {
  if (file.length > MAX_RULE_FILE_MIB * 2 ** 20) {
    refuse(msg('The rule file is too large: the limit is {limit} MiB.', { limit: MAX_RULE_FILE_MIB }));
  }
  const plain: [string, Section][] = [];
  const wordy: [string, Section][] = [];
  let lines: Line[] = [];
  for (const [index, whole] of file.split('\n').entries()) {
    const text = whole.trim();
    if (!text || text[0] === '#') continue;
    const line = { text, line: firstLine + index, column: whole.search(/\S/) + 1 };
    const name = /^@([A-Za-z]+)/.exec(text)?.[1]!.toUpperCase();
    if (!name) {
      lines.push(line);
      continue;
    }
    lines = [];
    const isPlain = withoutComment(line).text.length === name.length + 1;
    (isPlain ? plain : wordy).push([name, { heading: line, lines }]);
  }
  const sections = new Map<string, Section>();
  for (const [name, section] of [...plain, ...wordy]) if (!sections.has(name)) sections.set(name, section);
  return sections;
}

/** Golly passes over whatever follows a number, such as the bracket of `8]`, so published tables have such slips. */
export const leadingNumber = (text: string): string => /^\+?(\d+)/.exec(text)?.[1] ?? text;

/** A whole number within a range. `what` names it in the file's own words. */
export function numberIn(line: Line, text: string, what: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  refuseAt(
    line,
    msg('{what} must be a whole number from {least} to {most}, not “{text}”.', {
      what,
      least,
      most,
      text: excerpt(text),
    }),
  );
}

export function stateIn(line: Line, text: string, states: number): number {
  if (!/^\d+$/.test(text)) {
    refuseAt(line, msg('“{text}” is neither a state nor a variable defined above.', { text: excerpt(text) }));
  }
  if (Number(text) < states) return Number(text);
  refuseAt(
    line,
    msg('There is no state {state}: the rule’s states are 0 to {last}.', {
      state: excerpt(text),
      last: states - 1,
    }),
  );
}

export function refuseUndeclared(line: Line, field: string): never {
  refuseAt(line, msg('{field} must be given before this line.', { field }));
}
