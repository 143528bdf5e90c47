// The copperhead, found in a tab on every core, from the press on Find to its card. The brief form finds a small ship.
import { availableParallelism } from 'node:os';
import { answers, askFor } from '../e2e/support/find.ts';
import { inPages, watchFrames } from './browser.ts';
import { sized } from './timing.ts';

const [NAME, QUESTION] = sized(
  ['Copperhead', { 'Cells moved': 1, Period: 10, Width: 10, Symmetry: 'left-right' }],
  ['Lightweight spaceship', { 'Cells moved': 2, Period: 4, Width: 5 }],
);

async function find(page) {
  await page.goto('/find');
  await askFor(page, QUESTION);
  const began = performance.now();
  const watching = watchFrames(page, sized(3000, 100));
  await answers(page).waitFor({ timeout: 0 });
  const seconds = (performance.now() - began) / 1000;
  await page.getByRole('heading', { name: NAME }).waitFor();
  const frames = await watching;
  console.log(
    `${NAME} on ${availableParallelism()} cores: ${seconds.toFixed(1)} s, ` +
      `${frames.perSecond.toFixed(1)} frames/s, ${frames.longTasks} tasks over 50 ms`,
  );
}

export default () => inPages([find]);
