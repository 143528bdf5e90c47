import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { advance } from '../../../../domain/engine/advance.ts';
import { writeRle } from '../../../../domain/formats/files/rle.ts';
import { ruleOf } from '../../../../domain/rules/notation.ts';
import { randomWorld } from '../../../../domain/world/soup.ts';
import { population } from '../../../../domain/world/world.ts';

const folder = mkdtempSync(join(tmpdir(), 'petri-threads-'));
const size = { width: 2048, height: 2048 };
const soup = randomWorld(
  ruleOf('B3678/S34678'),
  { kind: 'torus', ...size },
  { seed: 1, density: 0.5, ...size },
);
let expected;

/**
 * Loaded before the command. It holds the main thread until the other has taken up each message, so that the other
 * takes part however busy the machine is. With DIE set, that one ends as it hands back its third band.
 */
const SPY = `
  const { isMainThread, Worker } = require('node:worker_threads');
  const { writeSync } = require('node:fs');
  const { postMessage } = Worker.prototype;
  const { set } = Uint32Array.prototype;
  let bands = 0;
  if (isMainThread) {
    Worker.prototype.postMessage = function (message) {
      const status = Atomics.load(message.header, 0);
      postMessage.call(this, message);
      for (let i = 0; i < 20000 && Atomics.wait(message.header, 0, status, 1) === 'timed-out'; i++);
    };
  } else {
    Uint32Array.prototype.set = function (words, at) {
      if (!(this.buffer instanceof SharedArrayBuffer)) return set.call(this, words, at);
      writeSync(2, '[band]');
      if (++bands < 3 || !process.env.DIE) return set.call(this, words, at);
      this.fill(0, 0, this.length / 2);
      process.exit();
    };
  }
`;

beforeAll(async () => {
  await build({ mode: 'terminal', logLevel: 'silent', build: { outDir: join(folder, 'bin') } });
  writeFileSync(join(folder, 'soup.rle'), writeRle(soup));
  writeFileSync(join(folder, 'spy.cjs'), SPY);
  expected = String(population(advance(soup, 1000)));
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

function run(threads, env = {}) {
  const line = `-r ./spy.cjs bin/petri.cjs run soup.rle --generations 1000 --json --threads ${threads}`;
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...env } };
  const { stdout, stderr, status } = spawnSync(process.execPath, line.split(' '), options);
  return { status, stderr, bands: stderr.split('[band]').length - 1, ...JSON.parse(stdout || '{}') };
}

test('a large board ends the same on one thread and on two', () => {
  expect(run(1)).toMatchObject({ status: 0, population: expected, bands: 0 });
  const shared = run(2);
  expect(shared).toMatchObject({ status: 0, population: expected });
  expect(shared.bands).toBeGreaterThan(3);
});

test('a thread that dies in mid-step leaves the board right', () => {
  expect(run(2, { DIE: '1' })).toMatchObject({ status: 0, population: expected, bands: 3 });
});

test('a count that is no count is refused', () => {
  expect(run(0).stderr).toContain('--threads must be a whole number from 1 to 1024');
});
