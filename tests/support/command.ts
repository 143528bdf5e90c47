import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { isPosix } from './posix.ts';

const hasParallel = spawnSync('parallel', ['--version'], { encoding: 'utf8' }).stdout?.startsWith('GNU');

/** CI installs GNU Parallel, so there its absence is a failure. */
export const testsParallel = isPosix && (hasParallel || process.env.CI);

/** Builds the command for a file of tests, and runs it in a scratch folder. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'petri-command-'));
  const BIN = join(folder, 'bin');
  const PETRI = join(BIN, 'petri.cjs');
  beforeAll(() => build({ mode: 'terminal', logLevel: 'silent', build: { outDir: BIN } }), 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    BIN,
    PETRI,
    petri: (line) =>
      spawnSync(process.execPath, [PETRI, ...line.split(' ')], { cwd: folder, encoding: 'utf8' }),
    textOf: (file) => readFileSync(join(folder, file), 'utf8'),
  };
}
