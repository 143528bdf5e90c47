import { gzipSync } from 'node:zlib';
import { WRITABLE_FORMATS, writePattern, type About } from '../../../domain/formats/index.ts';
import { unwrap, type Problem } from '../../../domain/text/index.ts';
import { MAX_FRAMES } from '../../../domain/view/index.ts';
import { causeOf, grouped, logLine, print, UsageError } from '../console/output.ts';
import { labelErrors } from '../input/flags.ts';
import { gifOf, pngOf } from './pictures.ts';
import { checkWritable, replaceFile } from './replace-file.ts';
import { csvOf, type Run } from './sampling.ts';

interface Output {
  readonly extension: string;
  /** For a file that samples the whole run: how many times it may advance. */
  readonly mostSteps?: number;
  write(run: Run, about: About): { data: string | Uint8Array; warnings?: readonly Problem[] };
}

const OUTPUTS: readonly Output[] = [
  ...WRITABLE_FORMATS.map(({ extension, format }) => ({
    extension,
    write({ end }: Run, about: About) {
      const { text, warnings } = unwrap(writePattern(end, format, about));
      return { data: text, warnings };
    },
  })),
  { extension: 'png', write: ({ end }) => ({ data: pngOf(end) }) },
  {
    extension: 'gif',
    mostSteps: MAX_FRAMES,
    write: (run) => ({ data: gifOf(run) }),
  },
  {
    extension: 'csv',
    mostSteps: 1_000_000,
    write: (run) => ({ data: csvOf(run) }),
  },
];

const OTHER_EXTENSIONS: Readonly<Record<string, string>> = { txt: 'cells', life: 'lif', apg: 'apgcode' };

function checkSteps({ extension, mostSteps }: Output, generations: bigint, step: bigint): void {
  if (mostSteps === undefined) return;
  const least = (generations + BigInt(mostSteps - 1)) / BigInt(mostSteps);
  if (step >= least) return;
  throw new UsageError(
    `A .${extension} file holds at most ${grouped(mostSteps)} steps. Add --step ${least} or more, or run fewer generations.`,
  );
}

/** Checks the name, the place and the length now, so that a long run does not end with nowhere to go. */
export async function saverFor(
  file: string,
  generations: bigint,
  step: bigint,
): Promise<(run: Run, about: About) => Promise<void>> {
  if (file === '-') {
    return ({ end }, about) => {
      const { text, warnings } = unwrap(writePattern(end, 'rle', about));
      for (const warning of warnings) logLine(warning.message);
      return print(text);
    };
  }
  const [, extension = '', gzip] = /\.(matrix\.csv|\w+?)(\.gz)?$/.exec(file.toLowerCase()) ?? [];
  const chosen = OUTPUTS.find((known) => known.extension === (OTHER_EXTENSIONS[extension] ?? extension));
  if (!chosen) {
    const extensions = OUTPUTS.map((known) => `.${known.extension}`).join(', ');
    throw new UsageError(
      `--out ${file}: The format comes from the extension, which must be one of ${extensions}.`,
    );
  }
  checkSteps(chosen, generations, step);
  const labelError = (error: unknown): never => {
    throw new UsageError(`--out ${file}: ${causeOf(error)}`);
  };
  await checkWritable(file).catch(labelError);
  return async (run, about) => {
    const { data, warnings = [] } = labelErrors(`--out ${file}`, () => chosen.write(run, about));
    await replaceFile(file, gzip ? gzipSync(data) : data).catch(labelError);
    for (const warning of warnings) logLine(`${file}: ${warning.message}`);
  };
}
