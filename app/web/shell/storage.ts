import * as v from 'valibot';
import { create } from 'zustand';
import { msg, type Message } from '../../../domain/text/index.ts';
import { alertError } from './alerts.ts';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

interface RecordFormat<T> {
  readonly key: string;
  readonly version: number;
  /** Reads a record of this version or an earlier one. */
  readonly schema: v.GenericSchema<unknown, T>;
}

const reported = new Set<string>();

/** Each trouble is told once, however many writes run into it. */
function report(text: Message): void {
  const identity = JSON.stringify(text);
  if (!reported.has(identity)) alertError(text);
  reported.add(identity);
}

export const isStorageFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

/** Explains an exception from any of the browser's storage. */
export const storageTrouble = (error: unknown): Message =>
  isStorageFull(error)
    ? msg(
        'The browser’s storage is full, so your latest changes were not kept. Download what you need, or free some space.',
      )
    : msg(
        'The browser is blocking storage, so nothing will be kept after you leave. Download what you need.',
      );

export const reportStorageTrouble = (error: unknown): void => report(storageTrouble(error));

export const savedByNewer = (title: Message | string): Message =>
  msg('{title}: saved by a newer Petri, so left untouched. Reload the page to update.', { title });

/** A record in local storage, which is JSON with a `version`. It throws where storage is blocked. */
export function readRecord<T>({
  key,
  version,
  schema,
}: RecordFormat<T>): T | 'newer' | 'damaged' | undefined {
  const text = localStorage.getItem(key);
  if (text === null) return undefined;
  const record = v.safeParse(Versioned, text);
  if (!record.success) return 'damaged';
  if (record.output.version > version) return 'newer';
  const value = v.safeParse(schema, record.output);
  return value.success ? value.output : 'damaged';
}

/** A small value in local storage. Troubles are reported by its title, and a write never destroys what cannot be read. */
export function storedValue<T extends object>(format: RecordFormat<T> & { readonly title: Message }) {
  const { key, version, schema, title } = format;
  const troubles = {
    newer: savedByNewer(title),
    damaged: msg('{title}: the saved copy is damaged. It has been kept, and Petri starts afresh.', { title }),
  };

  function read(): T | undefined {
    try {
      const found = readRecord(format);
      if (typeof found !== 'string') return found;
      report(troubles[found]);
    } catch (error) {
      reportStorageTrouble(error);
    }
    return undefined;
  }

  function write(value: T): void {
    try {
      const found = readRecord(format);
      if (found === 'newer') return report(troubles.newer);
      if (found === 'damaged')
        localStorage.setItem(`${key}.damaged.${Date.now()}`, localStorage.getItem(key)!);
      localStorage.setItem(key, JSON.stringify({ version, ...v.parse(schema, value) }));
    } catch (error) {
      reportStorageTrouble(error);
    }
  }

  /** Writes only these fields, so that another tab's choices stand. `initial` gives the rest if nothing is stored. */
  function update(changes: Partial<T>, initial: T): void {
    write({ ...(read() ?? initial), ...changes });
  }

  function onChangeElsewhere(listener: (value: T) => void, signal?: AbortSignal): void {
    const tell = () => {
      const value = read();
      if (value) listener(value);
    };
    addEventListener('storage', (event) => event.key === key && tell(), { signal });
    // A page that the browser has kept for its Back button hears nothing meanwhile.
    addEventListener('pageshow', (event) => event.persisted && tell(), { signal });
  }

  return { read, write, update, onChangeElsewhere };
}

/** Whether the browser has promised not to clear the site's storage by itself; undefined until it has said. */
export const useIsPersistent = create<boolean | undefined>(() => undefined);

async function callStorage(method: 'persist' | 'persisted'): Promise<boolean> {
  // An insecure origin has no `navigator.storage`, and blocked storage rejects.
  const isPersistent = (await navigator.storage?.[method]().catch(() => false)) ?? false;
  useIsPersistent.setState(isPersistent, true);
  return isPersistent;
}

export const checkPersistence = (): Promise<boolean> => callStorage('persisted');

/** Firefox puts the question to the user, so it waits for something that the user chose to keep. */
export const requestPersistence = (): Promise<boolean> => callStorage('persist');
