import { textOfEntry } from '../../../domain/document/index.ts';
import { fetchEntry } from '../../../domain/patterns/index.ts';
import { UsageError } from '../console/output.ts';

/** The text of a pattern in the library, for a name that no file has. */
export async function libraryText(name: string): Promise<string> {
  const entry = await fetchEntry(name);
  if (entry) return textOfEntry(entry);
  throw new UsageError(
    'There is no such file, and the library has no pattern of that name. Look for one with petri list.',
  );
}
