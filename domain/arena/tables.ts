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

/** Also returns `after` in the order in which the receiver will hold it, which the next changes must start from. */
export function diffTables(before: Table, after: Table): { changes: TableChanges; held: Table } {
  const held = new Map<number, readonly number[]>();
  const edits: number[] = [];
  let skipped = 0;
  for (const [id, old] of before) {
    const row = after.get(id);
    if (row) held.set(id, row);
    const mask = row ? differingFields(old, row) : 0;
    if (row && mask === 0) {
      skipped++;
      continue;
    }
    edits.push(skipped, mask);
    skipped = 0;
    for (let i = 0; row && i < row.length; i++) if (mask & (1 << i)) edits.push(row[i]! - old[i]!);
  }
  const added = [after.size - held.size, 0];
  if (added[0] === 0 && edits.length === 0) return { changes: edits, held };
  for (const [id, row] of after) {
    if (held.size === after.size) break;
    if (held.has(id)) continue;
    held.set(id, row);
    added[1] = row.length;
    added.push(id, ...row);
  }
  return { changes: added.concat(edits), held };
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
