import { setImmediate, setTimeout } from 'node:timers/promises';
import { advance } from '../../domain/engine/index.ts';
import { fillsWhenEmpty, parseGeneration, population } from '../../domain/world/index.ts';
import { frameDrawer } from './frames.ts';
import { log, logLine, print } from './output.ts';
import { Questions } from './questions.ts';
import { startingWorld, type StartOptions } from './starting-world.ts';
import { labelErrors, wholeNumber } from './values.ts';

interface PlayOptions extends StartOptions {
  readonly delay: string;
  readonly maxGenerations: string;
}

const DAY_MS = 86_400_000;
const INTERRUPTED = 130;

export async function play(file: string | undefined, options: PlayOptions): Promise<void> {
  const delay = wholeNumber('--delay', options.delay, 0, DAY_MS);
  const last = labelErrors('--max-generations', () => parseGeneration(options.maxGenerations));
  process.once('SIGINT', () => {
    log('\nStopped: interrupted.\n');
    process.exit(INTERRUPTED);
  });
  const questions = new Questions();
  let world = await startingWorld(file, options, questions).finally(() => questions.close());

  const draw = frameDrawer();
  for (let generation = 0n; ; generation++) {
    const due = performance.now() + delay;
    await print(draw(world));
    if (population(world) === 0n) {
      const ending = fillsWhenEmpty(world) ? ', though B0 would bring them back' : ' (extinct)';
      return logLine(`Stopped at generation ${generation}: all cells are dead${ending}.`);
    }
    if (generation === last)
      return logLine(`Stopped at generation ${generation}: the limit set by --max-generations.`);
    world = advance(world);
    // Even with no delay, signals need a turn of the event loop.
    await (delay ? setTimeout(Math.max(0, due - performance.now())) : setImmediate());
  }
}
