import { existsSync, statSync } from 'node:fs';
import { readHaul, writeHaul, type Haul } from '../../../domain/search/index.ts';
import { unwrap } from '../../../domain/text/index.ts';
import { causeOf, UsageError } from '../console/output.ts';
import { textIn } from '../input/files.ts';
import { checkWritable, replaceFile, whileLocked } from '../saving/replace-file.ts';

/** The file that `--out` names for a haul. Other commands may write to it at the same time. */
export class HaulFile {
  private readonly file: string;
  /** A pipe or a device can be written only once, and never read back. */
  readonly isPipe: boolean;
  /** What this command last wrote, so that it need not be parsed again. */
  private written: { text: string; haul: Haul } | undefined;

  constructor(file: string) {
    this.file = file;
    this.isPipe = existsSync(file) && !statSync(file).isFile();
  }

  /** Refuses a file that cannot be written, or that holds anything but a search, which would be lost. */
  read(): Promise<Haul | undefined> {
    return this.withName(this.readStored());
  }

  /** Replaces the haul with what `change` makes of it, and gives that. */
  update(change: (stored: Haul | undefined) => Haul): Promise<Haul> {
    const rewrite = async () => {
      const haul = change(await this.readStored());
      this.written = { text: writeHaul(haul), haul };
      await replaceFile(this.file, this.written.text);
      return haul;
    };
    return this.withName(this.isPipe ? rewrite() : whileLocked(this.file, rewrite));
  }

  private async readStored(): Promise<Haul | undefined> {
    await checkWritable(this.file);
    if (this.isPipe || !statSync(this.file, { throwIfNoEntry: false })?.size) return undefined;
    const text = await textIn(this.file);
    return text === this.written?.text ? this.written.haul : unwrap(readHaul(text));
  }

  private withName<T>(work: Promise<T>): Promise<T> {
    return work.catch((error: unknown) => {
      throw new UsageError(`${this.file}: ${causeOf(error)}`);
    });
  }
}
