import { msg, type Message } from '../../../domain/text/message.ts';
import { raiseAlert } from './alerts.ts';

interface StoredFormat<T> {
  readonly key: string;
  readonly version: number;
  /** What is stored, for messages. */
  readonly title: Message;
  /** The value in a record of this version or an earlier one; undefined if the record is damaged. */
  readonly parse: (record: Readonly<Record<string, unknown>>) => T | undefined;
}

const reported = new Set<string>();

/** Each trouble is told once, however many writes run into it. */
function report(text: Message): void {
  const identity = JSON.stringify(text);
  if (!reported.has(identity)) raiseAlert({ tone: 'error', text });
  reported.add(identity);
}

/** Explains an exception from any of the browser's storage. */
export const storageTrouble = (error: unknown): Message =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? msg(
        'The browser’s storage is full, so your latest changes were not kept. Download what you need, or free some space.',
      )
    : msg(
        'The browser is blocking storage, so nothing will be kept after you leave. Download what you need.',
      );

/** A small value in local storage, as `{ version, ...value }`. What cannot be read is never lost to a write. */
export function storedValue<T extends object>({ key, version, title, parse }: StoredFormat<T>) {
  const inspect = (text: string): T | 'newer' | 'damaged' => {
    try {
      const record = JSON.parse(text) as Record<string, unknown>;
      if (typeof record.version !== 'number') return 'damaged';
      return record.version > version ? 'newer' : (parse(record) ?? 'damaged');
    } catch {
      return 'damaged';
    }
  };
  const newer = msg('{title}: saved by a newer Petri, so left untouched. Reload the page to update.', {
    title,
  });
  const damaged = msg('{title}: the saved copy is damaged. It has been kept, and Petri starts afresh.', {
    title,
  });

  return {
    read(): T | undefined {
      try {
        const text = localStorage.getItem(key);
        const found = text === null ? undefined : inspect(text);
        if (typeof found !== 'string') return found;
        report(found === 'newer' ? newer : damaged);
      } catch (error) {
        report(storageTrouble(error));
      }
      return undefined;
    },

    write(value: T): void {
      try {
        const text = localStorage.getItem(key);
        const found = text === null ? undefined : inspect(text);
        if (found === 'newer') return report(newer);
        if (found === 'damaged') localStorage.setItem(`${key}.damaged.${Date.now()}`, text!);
        localStorage.setItem(key, JSON.stringify({ version, ...value }));
      } catch (error) {
        report(storageTrouble(error));
      }
    },
  };
}

export const isOneOf = <T>(choices: readonly T[], value: unknown): value is T => choices.includes(value as T);
