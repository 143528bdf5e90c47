import { mergeHauls, requireSameSearch, type Haul } from '../../domain/search/index.ts';
import { haulIn, printHaul, saveHaul } from './hauls.ts';
import { causeOf, logLine, print, printable } from './output.ts';

interface MergeFlags {
  readonly out?: string;
  readonly json?: boolean;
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
  if (out !== undefined && out !== '-') await saveHaul(out, merged);
  await printHaul(merged, json || out === '-');
}
