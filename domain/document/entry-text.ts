import { writeRle } from '../formats/files/rle.ts';
import type { Entry } from '../patterns/entry.ts';
import { worldOfEntry } from '../patterns/opening.ts';
import { aboutOf } from './comments.ts';
import { documentOfEntry } from './entry.ts';

/** A library pattern as the file that a command or a program reads in its place. */
export function textOfEntry(entry: Entry): string {
  const world = worldOfEntry(entry);
  return writeRle(world, aboutOf(documentOfEntry(entry, world)));
}
