/** After a longer stall the match loses time, rather than jumping ahead of its players. */
const MOST_TICKS_BEHIND = 5;

/** Keeps to its rate, where `setInterval` would fall behind a little with every tick. Returns a function that stops it. */
export function startTicker(ticksPerSecond: number, tick: () => void): () => void {
  const interval = 1000 / ticksPerSecond;
  let due = performance.now() + interval;
  let timer = setTimeout(run, interval);

  function run() {
    const now = performance.now();
    due = Math.max(due + interval, now - MOST_TICKS_BEHIND * interval);
    timer = setTimeout(run, Math.max(0, due - now));
    tick();
  }

  return () => clearTimeout(timer);
}
