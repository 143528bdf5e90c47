/** Rows of whole numbers by their ids. All the rows of a table are equally long. */
export type Table = ReadonlyMap<number, readonly number[]>;

export const EMPTY_TABLE: Table = new Map();

/**
 * How one table becomes the next, in numbers that are mostly small enough for one byte:
 * the count of the new rows and their length, then each as its id and its fields; then, for each row that has changed,
 * how many were skipped before it, a bit for each field that differs, and the differences. No bit at all removes it.
 * No numbers at all mean no change.
 */
export type TableChanges = readonly number[];

/** Makes `held`, the sender's copy of what the receiver holds, equal to `next`. Both keep their rows in the same order. */
export function syncTable(held: Map<number, readonly number[]>, next: Table): TableChanges {
  const edits: number[] = [];
  let skipped = 0;
  held.forEach((old, id) => {
    const row = next.get(id);
    const mask = row ? differingFields(old, row) : 0;
    if (row && mask === 0) {
      skipped++;
      return;
    }
    edits.push(skipped, mask);
    skipped = 0;
    if (!row) return void held.delete(id);
    held.set(id, row);
    for (let i = 0; i < row.length; i++) if (mask & (1 << i)) edits.push(row[i]! - old[i]!);
  });
  if (held.size === next.size) return edits.length > 0 ? [0, 0, ...edits] : edits;
  const additions = [next.size - held.size, 0];
  next.forEach((row, id) => {
    if (held.has(id)) return;
    held.set(id, row);
    additions[1] = row.length;
    additions.push(id, ...row);
  });
  return additions.concat(edits);
}

function differingFields(a: readonly number[], b: readonly number[]): number {
  let mask = 0;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) mask |= 1 << i;
  return mask;
}

export function patchTable(before: Table, changes: TableChanges): Table {
  if (changes.length === 0) return before;
  const table = new Map(before);
  let next = 0;
  const read = () => changes[next++]!;
  const count = read();
  const length = read();
  for (let i = 0; i < count; i++) table.set(read(), Array.from({ length }, read));
  const rows = [...before];
  for (let place = 0; next < changes.length; place++) {
    place += read();
    const [id, old] = rows[place]!;
    const mask = read();
    const row = old.map((field, i) => (mask & (1 << i) ? field + read() : field));
    if (mask === 0) table.delete(id);
    else table.set(id, row);
  }
  return table;
}
