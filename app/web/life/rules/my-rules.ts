// The rule files that the user has opened, one record for each name. A board carries its own copy of its rule.
import { createStore, del, entries, update } from 'idb-keyval';
import * as v from 'valibot';
import { create } from 'zustand';
import type { RuleFile } from '../../../../domain/rules/index.ts';
import { alertError } from '../../shell/alerts.ts';
import { savedByNewer, storageTrouble } from '../../shell/stored.ts';

const VERSION = 1;

/** As docs/storage.md states it. */
const RuleRecord = v.object({ version: v.literal(VERSION), name: v.string(), text: v.string() });

const NewerRecord = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

const database = createStore('petri.rules', 'rules');

/** By name. Where storage is blocked, these last until the page is closed. */
export const useMyRules = create<readonly RuleFile[]>(() => []);

const byName = (a: RuleFile, b: RuleFile) => a.name.localeCompare(b.name);
const without = (files: readonly RuleFile[], name: string) => files.filter((file) => file.name !== name);
const fileOf = ({ name, text }: RuleFile): RuleFile => ({ name, text, path: `${name}.rule` });

/** Reads them afresh, since another tab may have added some. Records that cannot be read are left as they are. */
export async function myRules(): Promise<readonly RuleFile[]> {
  try {
    const records = (await entries<string, unknown>(database)).map(([, record]) => record);
    const stored = records.filter((record) => v.is(RuleRecord, record));
    const unstored = useMyRules
      .getState()
      .filter(({ name }) => !stored.some((record) => record.name === name));
    useMyRules.setState([...stored.map(fileOf), ...unstored].sort(byName), true);
  } catch {
    // Patterns open without storage too. The trouble is reported when a rule cannot be kept.
  }
  return useMyRules.getState();
}

/** A rule that only came along with a pattern does not replace one of the same name. */
export async function keepRule({ name, text }: RuleFile, replacing: boolean): Promise<void> {
  const known = useMyRules.getState();
  if (!replacing && known.some((file) => file.name === name)) return;
  useMyRules.setState([...without(known, name), fileOf({ name, text })].sort(byName), true);
  const record = { version: VERSION, name, text };
  const replace = (stored: unknown) => {
    if (!v.is(NewerRecord, stored)) return record;
    alertError(savedByNewer(name));
    return stored;
  };
  try {
    await update(name, replacing ? replace : (stored: unknown) => stored ?? record, database);
  } catch (error) {
    alertError(storageTrouble(error));
  }
}

export async function deleteRule(name: string): Promise<void> {
  try {
    await del(name, database);
  } catch (error) {
    alertError(storageTrouble(error));
  }
  useMyRules.setState((files) => without(files, name), true);
}
