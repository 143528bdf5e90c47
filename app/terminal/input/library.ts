import { aboutOf, documentOfEntry } from '../../../domain/document/index.ts';
import { writeRle } from '../../../domain/formats/index.ts';
import { fetchEntry, worldOfEntry } from '../../../domain/patterns/index.ts';
import { UsageError } from '../console/output.ts';

/** The text of a pattern in the library, for a name that no file has. */
export async function libraryText(name: string): Promise<string> {
  const entry = await fetchEntry(name);
  if (!entry) throw new UsageError('There is no such file, and the library has no pattern of that name.');
  const world = worldOfEntry(entry);
  return writeRle(world, aboutOf(documentOfEntry(entry, world)));
}
