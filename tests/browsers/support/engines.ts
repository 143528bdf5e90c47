import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

function program(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. docs/deployment.md says where to get it.`);
  return found;
}

/** For each engine, the command of its WebDriver server and what to ask that server for. */
const ENGINES = {
  Firefox: {
    command: (port) => [program('geckodriver'), `--port=${port}`, '--websocket-port=0'],
    capabilities: () => ({
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: program('firefox-esr', 'firefox') },
    }),
  },
  WebKit: {
    command: (port) => [program('WebKitWebDriver'), `--port=${port}`],
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
};

export const ENGINE_NAMES = Object.keys(ENGINES);

/** A screen of its own gives each browser its own focus and clipboard, and leaves the user's alone. */
async function startScreen() {
  const options = ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'];
  const screen = spawn(program('Xvfb'), options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(screen.stdout, 'data');
  return { display: `:${String(number).trim()}`, stop: () => screen.kill() };
}

/** Starts a browser with a fresh profile, which keeps its files in `home`. `onEnd` is given what to undo. */
export async function launch(engine, home, onEnd) {
  mkdirSync(home, { recursive: true });
  const screen = await startScreen();
  onEnd(screen.stop);

  const port = await findFreePort('127.0.0.1');
  const [command, ...options] = ENGINES[engine].command(port);
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: screen.display, LANG: 'C.UTF-8' };
  const server = spawn(command, options, { env, stdio: 'ignore' });
  onEnd(() => server.kill());
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);

  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities(ENGINES[engine].capabilities())
    .build();
  onEnd(() => driver.quit());
  return driver;
}
