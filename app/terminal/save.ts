import { accessSync, closeSync, constants, existsSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { About } from '../../domain/formats/pattern.ts';
import { WRITABLE_FORMATS, writePattern } from '../../domain/formats/write.ts';
import { writeRle } from '../../domain/formats/writers/rle.ts';
import type { World } from '../../domain/world/world.ts';
import { unwrap } from '../../domain/text/problem.ts';
import { Mistake, print, tell } from './output.ts';
import { concerning } from './values.ts';

const OTHER_EXTENSIONS: Readonly<Record<string, string>> = { txt: 'cells', life: 'lif', apg: 'apgcode' };

/** Checks the name and the place now, so that a long run does not end with nowhere to go. */
export function saverFor(file: string): (world: World, about: About) => void | Promise<void> {
  if (file === '-') return (world, about) => print(writeRle(world, about));
  const [, extension = '', gzip] = /\.(\w+?)(\.gz)?$/.exec(file.toLowerCase()) ?? [];
  const chosen = WRITABLE_FORMATS.find(
    (known) => known.extension === (OTHER_EXTENSIONS[extension] ?? extension),
  );
  if (!chosen) {
    const extensions = WRITABLE_FORMATS.map((known) => `.${known.extension}`).join(', ');
    throw new Mistake(
      `--out ${file}: The format comes from the extension, which must be one of ${extensions}.`,
    );
  }
  concerning(`--out ${file}`, () =>
    existsSync(file) ? closeSync(openSync(file, 'r+')) : accessSync(dirname(file), constants.W_OK),
  );
  return (world, about) =>
    concerning(`--out ${file}`, () => {
      const { text, warnings } = unwrap(writePattern(world, chosen.format, about));
      writeFileSync(file, gzip ? gzipSync(text) : text);
      for (const warning of warnings) tell(`${file}: ${warning.message}`);
    });
}
