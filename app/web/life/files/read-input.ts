import { create } from 'zustand';
import { requireInputSize } from '../../../../domain/formats/index.ts';
import type { Rule } from '../../../../domain/rules/index.ts';
import { attempt, msg, problem, type Result } from '../../../../domain/text/index.ts';
import { keepRuleIfNew, myRules } from '../rules/my-rules.ts';
import { useAwaitedRule } from '../rules/receive-rules.ts';
import { fileWorker } from '../worker/file-worker.ts';
import type { Found } from '../worker/read-job.ts';

/** The file or the pasted text that is being read. */
export const useReading = create<{ name?: string; progress?: number; cancel: () => void } | null>(() => null);

/** A read that is over sooner shows no progress. */
const QUIET_MS = 200;

const UNREADABLE = msg('The browser could not read it. It may be a folder, or have been moved.');

let reading: AbortController | undefined;

export function cancelReading(): void {
  reading?.abort();
}

async function contentsOf(source: File | string): Promise<Result<string | Uint8Array>> {
  if (typeof source === 'string') return { ok: true, value: source };
  const allowed = attempt(() => requireInputSize(source.size));
  if (!allowed.ok) return allowed;
  return source.arrayBuffer().then(
    (buffer) => ({ ok: true, value: new Uint8Array(buffer) }),
    () => ({ ok: false, error: problem(UNREADABLE) }),
  );
}

/** Reads in the worker. A read that is cancelled, or overtaken by another, never settles. */
export async function readInput(
  source: File | string,
  chosen?: number,
  ruleOfCodes?: Rule,
): Promise<Result<Found>> {
  cancelReading();
  reading = new AbortController();
  const { signal } = reading;
  const name = typeof source === 'string' ? undefined : source.name;
  const timer = setTimeout(() => useReading.setState({ name, cancel: cancelReading }, true), QUIET_MS);
  const finish = () => {
    clearTimeout(timer);
    useReading.setState(null, true);
  };
  signal.addEventListener('abort', finish);
  const onProgress = (progress: number) =>
    useReading.setState((shown) => shown && { ...shown, progress }, true);
  const contents = await contentsOf(source);
  const result = contents.ok
    ? await fileWorker.run(
        'read',
        { input: contents.value, known: await myRules(), chosen, ruleOfCodes },
        { signal, onProgress },
      )
    : contents;
  if (!signal.aborted) finish();
  if (result.ok && result.value.kind !== 'rules') {
    useAwaitedRule.setState(null, true);
    for (const file of result.value.ruleFiles) await keepRuleIfNew(file);
  }
  return result;
}
