/** The whole numbers from `low` to `high`, both included. */
export type Span = readonly [low: number, high: number];

export const inSpans = (spans: readonly Span[], value: number): boolean =>
  spans.some(([low, high]) => low <= value && value <= high);

/** The same numbers in the fewest spans, in order. */
export function mergedSpans(spans: readonly Span[]): Span[] {
  const merged: [number, number][] = [];
  for (const [low, high] of [...spans].sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}

export const shiftedSpans = (spans: readonly Span[], by: number): Span[] =>
  spans.map(([low, high]) => [low + by, high + by]);

/** Each number taken from `whole`. */
export const mirroredSpans = (spans: readonly Span[], whole: number): Span[] =>
  spans.map(([low, high]): Span => [whole - high, whole - low]).reverse();

export const clippedSpans = (spans: readonly Span[], [least, most]: Span): Span[] =>
  spans
    .map(([low, high]): Span => [Math.max(low, least), Math.min(high, most)])
    .filter(([low, high]) => low <= high);

/** The numbers of `within` that are in none of these merged spans. */
export function gapsBetween(spans: readonly Span[], within: Span): Span[] {
  const starts = [-Infinity, ...spans.map(([, high]) => high + 1)];
  const gaps = starts.map((start, i): Span => [start, (spans[i]?.[0] ?? Infinity) - 1]);
  return clippedSpans(gaps, within);
}
