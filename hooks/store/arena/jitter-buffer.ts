/** It shortens only after it has had something to spare for this many ticks. */
const CALM_TICKS = 50;
const LONGEST = 12;

/**
 * Takes in what comes in bursts, and gives out one item a tick. Each wait for a late item lengthens the queue by one,
 * so the delay becomes what the network needs, and no more.
 */
export function createJitterBuffer<T>(first: T) {
  const queue: T[] = [];
  let current = first;
  let calmTicks = 0;

  return {
    add(item: T): void {
      queue.push(item);
      // After a stall, or in a hidden tab, there is no sense in catching up slowly.
      if (queue.length > LONGEST) queue.splice(0, queue.length - 2);
    },
    take(): T {
      calmTicks = queue.length > 1 ? calmTicks + 1 : 0;
      if (calmTicks > CALM_TICKS) {
        queue.shift();
        calmTicks = CALM_TICKS / 2;
      }
      current = queue.shift() ?? current;
      return current;
    },
  };
}
