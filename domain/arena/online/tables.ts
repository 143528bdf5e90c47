export interface TableEntry {
  readonly id: number;
  readonly row: readonly number[];
}

/** Rows of whole numbers, in the order of their ids. All the rows of a table are equally long. */
export type SyncTable = readonly TableEntry[];

export const EMPTY_TABLE: SyncTable = [];

export const sortedById = <Entry extends TableEntry>(entries: Entry[]): Entry[] =>
  entries.sort((a, b) => a.id - b.id);

export const rowIn = (table: SyncTable, id: number): TableEntry['row'] | undefined =>
  table.find((entry) => entry.id === id)?.row;

/**
 * How one table becomes the next, in numbers that mostly fit one byte. First come the count of new rows and their
 * length, and each new row as its id and its fields. Then each changed row has the number of unchanged rows before it,
 * a mask of the fields that differ, and their differences. A mask of 0 removes the row. An empty list means no change.
 */
export type TableChanges = readonly number[];

const NO_CHANGES: TableChanges = [];

/** It runs several times for each client in each tick, so it walks both tables once and looks nothing up. */
export function tableChanges(before: SyncTable, after: SyncTable): TableChanges {
  const added: TableEntry[] = [];
  const edits: number[] = [];
  let next = 0;
  let skipped = 0;
  for (const old of before) {
    for (; next < after.length && after[next]!.id < old.id; next++) added.push(after[next]!);
    const isKept = next < after.length && after[next]!.id === old.id;
    const row = isKept ? after[next]!.row : old.row;
    if (isKept) next++;
    const mask = differingFields(old.row, row);
    if (isKept && mask === 0) {
      skipped++;
      continue;
    }
    edits.push(skipped, mask);
    skipped = 0;
    for (let i = 0; i < row.length; i++) if (mask & (1 << i)) edits.push(row[i]! - old.row[i]!);
  }
  for (; next < after.length; next++) added.push(after[next]!);
  if (added.length === 0 && edits.length === 0) return NO_CHANGES;
  const additions = [added.length, added[0]?.row.length ?? 0];
  for (const { id, row } of added) additions.push(id, ...row);
  return additions.concat(edits);
}

function differingFields(a: readonly number[], b: readonly number[]): number {
  let mask = 0;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) mask |= 1 << i;
  return mask;
}

export function applyTableChanges(before: SyncTable, changes: TableChanges): SyncTable {
  if (changes.length === 0) return before;
  let next = 0;
  const read = () => changes[next++]!;
  const count = read();
  const length = read();
  const added = Array.from({ length: count }, () => ({ id: read(), row: Array.from({ length }, read) }));
  const kept: (TableEntry | null)[] = [...before];
  for (let place = 0; next < changes.length; place++) {
    place += read();
    const { id, row: old } = before[place]!;
    const mask = read();
    const row = old.map((field, i) => (mask & (1 << i) ? field + read() : field));
    kept[place] = mask === 0 ? null : { id, row };
  }
  return sortedById([...kept.filter((entry) => entry !== null), ...added]);
}
