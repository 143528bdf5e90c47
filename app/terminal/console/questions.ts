import { createInterface, type Interface } from 'node:readline';
import { causeOf, UsageError, log, logLine } from './output.ts';

/** Asks on standard error and reads answers from standard input, a line each. */
export class Questions {
  private input?: { readonly reader: Interface; readonly lines: AsyncIterator<string> };

  /** `read` throws for a bad answer. A person is then asked again; a pipe cannot do better, so that fails. */
  async ask<T>(subject: string, prompt: string, read: (answer: string) => T): Promise<T> {
    this.input ??= this.open();
    const { reader, lines } = this.input;
    for (;;) {
      reader.setPrompt(prompt);
      if (reader.terminal) reader.prompt();
      else log(prompt);
      const { done, value } = await lines.next();
      if (done) {
        log('\n');
        throw new UsageError(
          `The input ended before the ${subject}. Answer on standard input, or give --${subject}.`,
        );
      }
      const answer = value.trim();
      if (!process.stdin.isTTY) logLine(answer);
      try {
        return read(answer);
      } catch (error) {
        if (!process.stdin.isTTY) throw error;
        logLine(causeOf(error));
      }
    }
  }

  close(): void {
    this.input?.reader.close();
  }

  private open() {
    const terminal = Boolean(process.stdin.isTTY && process.stderr.isTTY);
    const reader = createInterface({
      input: process.stdin,
      output: process.stderr,
      terminal,
      crlfDelay: Infinity,
    });
    // While it edits a line, readline takes Ctrl-C for itself.
    reader.on('SIGINT', () => process.emit('SIGINT'));
    return { reader, lines: reader[Symbol.asyncIterator]() };
  }
}
