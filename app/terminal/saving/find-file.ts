// What `petri find --out` keeps: a checkpoint, and the first answer if the name is that of a pattern.
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resumed, worldOfPhase, writeCheckpoint, type FindState } from '../../../domain/find/index.ts';
import { causeOf, UsageError } from '../console/output.ts';
import { textIn } from '../input/files.ts';
import { checkWritable, replaceFile } from './replace-file.ts';
import { saverFor } from './save.ts';

const GAP_MS = 1000;

export interface FindFile {
  /** Where the search starts: from the checkpoint, if there is one. */
  readonly start: FindState;
  /** Saves in the background, if it is time to. */
  keep(state: FindState, onError: (error: unknown) => void): void;
  finish(state: FindState): Promise<void>;
}

async function earlierIn(file: string, fresh: FindState): Promise<FindState> {
  await checkWritable(file);
  const text = existsSync(file) ? await textIn(file) : '';
  return text.trim() === '' ? fresh : resumed(fresh.problem, text);
}

export async function openFindFile(out: string, fresh: FindState): Promise<FindFile> {
  const { rule } = fresh.problem;
  const savePattern = /\.json$/i.test(out) ? undefined : await saverFor(out, 0n, 1n);
  const file = savePattern ? `${out}.json` : out;
  const named = (error: unknown): never => {
    throw new UsageError(`--out ${file}: ${causeOf(error)}`);
  };
  const save = (state: FindState) => replaceFile(file, writeCheckpoint(state)).catch(named);
  let due = performance.now() + GAP_MS;
  let saving: Promise<unknown> = Promise.resolve();
  return {
    start: await earlierIn(file, fresh).catch(named),
    keep(state, onError) {
      if (performance.now() < due) return;
      due = Infinity;
      saving = save(state).then(() => (due = performance.now() + GAP_MS), onError);
    },
    async finish(state) {
      await saving;
      const [first] = state.answers;
      if (first) {
        const world = worldOfPhase(rule, first);
        await savePattern?.({ start: world, end: world, step: 1n }, {});
      }
      await (savePattern && state.end ? rm(file, { force: true }) : save(state));
    },
  };
}
