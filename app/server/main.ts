import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { readConfig } from './config.ts';
import { log } from './monitoring.ts';
import { startServer } from './server.ts';

/** How long the players' sockets get to take their replays and close. */
const CLOSING_MILLISECONDS = 5000;

async function serve() {
  const server = await startServer(
    readConfig(process.env),
    fileURLToPath(new URL('../page', import.meta.url)),
  );

  async function stop(signal: string) {
    log(`${signal}: closing the rooms`);
    await Promise.race([sleep(CLOSING_MILLISECONDS), server.close()]);
    log('stopped');
    process.exit(0);
  }

  // Under npm, Ctrl+C arrives twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void (stopping ??= stop(signal)));
  // Colyseus does not await some of its calls to Redis. One that fails must not end the process and its matches.
  process.on('unhandledRejection', (error) => log('failed:', error instanceof Error ? error.stack : error));
  log(`Petri is at ${server.url}, and the arena at ${server.url}/arena`);
}

await serve().catch((error: Error) => {
  console.error(`Petri cannot start: ${error.message}`);
  process.exit(1);
});
