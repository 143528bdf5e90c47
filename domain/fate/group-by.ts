/** The groups of `Map.groupBy`, which Node 20 lacks, in the order of their first items. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T, index: number) => number | string): T[][] {
  const groups = new Map<number | string, T[]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return [...groups.values()];
}
