import type { Message } from '../../text/message.ts';
import type { World } from '../../world/world.ts';
import type { About } from '../pattern.ts';
import type { ReadCells } from '../reading/assemble.ts';
import type { Line, Input } from '../reading/input.ts';

export interface Writer {
  /** When to choose it, for the Download dialog. */
  readonly purpose: Message;
  /** A format that holds less than everything is written with a warning for what it loses. */
  readonly holds: 'everything' | 'states' | 'live cells';
  /** `advance` is handed in because a board reads formats on the main thread, and leaves the engine to its worker. */
  readonly write: (world: World, about: About, advance: (world: World) => World) => string;
  /** Any others: how the text's cells differ from the world's, or why Golly cannot take it. */
  readonly warnings?: (world: World, text: string) => Message[];
}

/** How one format is told, read and written. Each test gives the place where reading starts, or undefined. */
export interface Format {
  /** What `Pattern.format` reports and `writePattern` takes. */
  readonly name: string;
  /** A proper name, which is not translated. */
  readonly label: string;
  /** Those of the files that are read from a zip, without their dot. The first is written. */
  readonly extensions: readonly string[];
  /** Tried first: a line that only this format has, which settles the matter whatever stands above it. */
  readonly bySignature?: (line: Line, input: Input) => number | undefined;
  /** Tried next: a line that looks like this format's cells. */
  readonly byCells?: (line: Line, input: Input) => number | undefined;
  /** Tried last, on the whole text. */
  readonly bySearch?: (input: Input) => number | undefined;
  readonly read: (input: Input, start: number) => ReadCells;
  readonly writer?: Writer;
}
