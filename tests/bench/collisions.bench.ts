// Every collision of two gliders, with its verdict and census, from a cold cache.
import { dropCache } from '../../domain/engine/advance.ts';
import { collisionsOf } from '../../domain/fate/collisions/collisions.ts';
import { findEntry } from '../../domain/patterns/catalogue.ts';
import { worldOfEntry } from '../../domain/patterns/opening.ts';
import { milliseconds } from './timing.ts';

const TARGET_MS = 2000;

export default function collisions() {
  const glider = worldOfEntry(findEntry('glider'));
  for (const run of ['first', 'second', 'third']) {
    dropCache();
    let count = 0;
    const before = process.cpuUsage();
    const took = milliseconds(() => {
      count = [...collisionsOf({ ship: glider, target: glider, everyDirection: true })].filter(
        Boolean,
      ).length;
    });
    const { user, system } = process.cpuUsage(before);
    const cpu = Math.round((user + system) / 1000);
    console.log(
      `${run} run: ${count} collisions in ${Math.round(took)} ms, ${cpu} ms of CPU (target ${TARGET_MS} ms)`,
    );
  }
}
