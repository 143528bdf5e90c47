/** The queue shortens only after it has had an item to spare for this many ticks. */
const SPARE_TICKS = 50;
const LONGEST = 12;

/**
 * Evens out items that arrive in bursts to one a tick. When none is there it repeats the last, which delays all later
 * ones by a tick. So the delay grows to what the network needs, and shrinks when items are to spare.
 */
export function createJitterBuffer<T>(first: T) {
  const queue: T[] = [];
  let current = first;
  let spareTicks = 0;

  return {
    add(item: T): void {
      queue.push(item);
      // After a stall, or in a hidden tab, there is no sense in catching up slowly.
      if (queue.length > LONGEST) queue.splice(0, queue.length - 2);
    },
    take(): T {
      spareTicks = queue.length > 1 ? spareTicks + 1 : 0;
      if (spareTicks > SPARE_TICKS) {
        queue.shift();
        spareTicks = SPARE_TICKS / 2;
      }
      current = queue.shift() ?? current;
      return current;
    },
  };
}
