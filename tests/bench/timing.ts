/** `--brief` only shows that each benchmark still runs. Its figures mean nothing. */
export const isBrief = process.argv.includes('--brief');

/** The size of some work: in full, or for `--brief`. */
export const sized = (full, brief) => (isBrief ? brief : full);

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The fastest of several runs, which is the one least disturbed by the rest of the machine. */
export const bestOf = (runs, work) =>
  Math.min(...Array.from({ length: sized(runs, 1) }, () => milliseconds(work)));
