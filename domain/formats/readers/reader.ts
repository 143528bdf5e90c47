import type { FormatName } from '../pattern.ts';
import type { ReadCells } from './assemble.ts';
import type { Line, Source } from './source.ts';

/** How one format is told and read. Each test gives the place where reading starts, or undefined for another format. */
export interface Reader {
  /** What `Pattern.format` reports. */
  readonly format: FormatName;
  /** Tried first: a line that only this format has, which settles the matter whatever stands above it. */
  readonly bySignature?: (line: Line, source: Source) => number | undefined;
  /** Tried next: a line that looks like this format's cells. */
  readonly byCells?: (line: Line, source: Source) => number | undefined;
  /** Tried last, on the whole text. */
  readonly bySearch?: (source: Source) => number | undefined;
  readonly read: (source: Source, start: number) => ReadCells;
}

/** How much of a line is looked at to tell its format. */
export const sampleOf = (line: Line): string => line.text.slice(0, 200);
