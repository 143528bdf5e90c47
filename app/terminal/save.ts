import { gzipSync } from 'node:zlib';
import type { World } from '../../components/index.ts';
import { WRITABLE_FORMATS, writePattern, writeRle, type About } from '../../domain/formats/index.ts';
import { unwrap } from '../../domain/text/index.ts';
import { causeOf, logLine, print, UsageError } from './output.ts';
import { checkWritable, replaceFile } from './replace-file.ts';
import { labelErrors } from './values.ts';

const OTHER_EXTENSIONS: Readonly<Record<string, string>> = { txt: 'cells', life: 'lif', apg: 'apgcode' };

/** Checks the name and the place now, so that a long run does not end with nowhere to go. */
export async function saverFor(file: string): Promise<(world: World, about: About) => Promise<void>> {
  if (file === '-') return (world, about) => print(writeRle(world, about));
  const [, extension = '', gzip] = /\.(\w+?)(\.gz)?$/.exec(file.toLowerCase()) ?? [];
  const chosen = WRITABLE_FORMATS.find(
    (known) => known.extension === (OTHER_EXTENSIONS[extension] ?? extension),
  );
  if (!chosen) {
    const extensions = WRITABLE_FORMATS.map((known) => `.${known.extension}`).join(', ');
    throw new UsageError(
      `--out ${file}: The format comes from the extension, which must be one of ${extensions}.`,
    );
  }
  const flag = `--out ${file}`;
  const labelError = (error: unknown) => {
    throw new UsageError(`${flag}: ${causeOf(error)}`);
  };
  await checkWritable(file).catch(labelError);
  return async (world, about) => {
    const { text, warnings } = labelErrors(flag, () => unwrap(writePattern(world, chosen.format, about)));
    await replaceFile(file, gzip ? gzipSync(text) : text).catch(labelError);
    for (const warning of warnings) logLine(`${file}: ${warning.message}`);
  };
}
