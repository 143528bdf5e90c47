/** Runs one task at a time, after a delay. A new one cancels the one before, whether it has begun or not. */
export function createLatestTask() {
  let latest: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    latest?.abort();
    clearTimeout(timer);
  }

  function restart(task: (signal: AbortSignal) => unknown, delay: number): void {
    cancel();
    latest = new AbortController();
    timer = setTimeout(task, delay, latest.signal);
  }

  return { restart, cancel };
}
