import { distinctSoups, mergeHauls, requireSameSearch, type Haul } from '../../../domain/search/index.ts';
import { causeOf, grouped, logLine, print, printable, UsageError } from '../console/output.ts';
import { HaulFile } from '../hauls/haul-file.ts';
import { haulIn, printHaul } from '../hauls/report.ts';

interface MergeFlags {
  readonly out?: string;
  readonly json?: boolean;
}

/** Refuses to overwrite a file that has soups which the merged haul lacks. */
function inPlaceOf(stored: Haul | undefined, merged: Haul): Haul {
  if (!stored) return merged;
  requireSameSearch(stored, merged);
  const lost = distinctSoups([...stored.ranges, ...merged.ranges]) - merged.soups;
  if (lost === 0) return merged;
  throw new UsageError(
    `The files to merge lack ${grouped(lost)} of this file’s soups, so it is left as it is. ` +
      'Name it among them to add to it, or give --out another name.',
  );
}

/** Every file that fails is reported, and then nothing is merged: a census with a part missing would mislead. */
export async function merge(files: readonly string[], { out, json }: MergeFlags): Promise<void> {
  const hauls: Haul[] = [];
  for (const file of files) {
    try {
      const haul = await haulIn(file);
      requireSameSearch(haul, hauls[0] ?? haul);
      hauls.push(haul);
    } catch (error) {
      process.exitCode = 1;
      logLine(`petri: ${file}: ${causeOf(error)}`);
      if (json) await print(`${printable(JSON.stringify({ file, error: causeOf(error) }))}\n`);
    }
  }
  if (hauls.length < files.length) return;
  const merged = mergeHauls(hauls);
  if (hauls.reduce((sum, { soups }) => sum + soups, 0) > merged.soups) {
    logLine('Some soups were given more than once. Each is counted once.');
  }
  if (out !== undefined && out !== '-') await new HaulFile(out).update((stored) => inPlaceOf(stored, merged));
  await printHaul(merged, json || out === '-');
}
