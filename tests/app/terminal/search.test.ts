import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'petri-search-'));
const BIN = join(folder, 'bin');
const PETRI = join(BIN, 'petri.cjs');
const hasParallel = spawnSync('parallel', ['--version'], { encoding: 'utf8' }).stdout?.startsWith('GNU');

beforeAll(() => build({ mode: 'terminal', logLevel: 'silent', build: { outDir: BIN } }), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

const petri = (line) =>
  spawnSync(process.execPath, [PETRI, ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
const textOf = (file) => readFileSync(join(folder, file), 'utf8');
const soupsIn = (file) => JSON.parse(textOf(file)).soups;

test('the result is the same on any number of threads, and in parts that are merged', () => {
  const whole = petri('search --seed a --soups 300 --threads 1 --json').stdout;
  expect(JSON.parse(whole)).toMatchObject({ version: 1, rule: 'B3/S23', symmetry: 'C1', soups: 300 });
  petri('search --seed a --soups 1e2 --out first.json');
  petri('search --seed a --from 100 --soups 200 --threads 3 --out second.json');
  const merged = petri('merge second.json first.json second.json --out all.json');
  expect(merged.stdout).toMatch(/^300 soups under B3\/S23, C1.*\n +[\d,]+ +(block|blinker) +a0 +x/);
  expect(merged.stderr).toContain('counted once');
  expect(textOf('all.json')).toBe(whole);
});

test.each(['SIGINT', 'SIGKILL'])(
  'after %s the search goes on from its file, with its random seed',
  async (signal) => {
    const file = `${signal}.json`;
    const child = spawn(
      process.execPath,
      [PETRI, ...`search --rule B3678/S34678 --soups 1e9 --threads 2 --out ${file}`.split(' ')],
      {
        cwd: folder,
        stdio: 'ignore',
      },
    );
    const exit = once(child, 'exit');
    try {
      await vi.waitUntil(() => existsSync(join(folder, file)), { timeout: 40_000 });
    } finally {
      child.kill(signal);
    }
    expect(await exit).toEqual(signal === 'SIGINT' ? [130, null] : [null, 'SIGKILL']);
    const { seed, from, soups } = JSON.parse(textOf(file)).ranges.at(-1);
    const search = `search --rule B3678/S34678 --soups ${from + soups + 50}`;
    expect(petri(`${search} --out ${file}`).stderr).toContain('already holds');
    expect(soupsIn(file)).toBe(from + soups + 50);
    expect(textOf(file)).toBe(petri(`${search} --seed ${seed} --json`).stdout);
  },
);

test('a file that holds something else is refused, and left as it was', () => {
  writeFileSync(join(folder, 'notes.txt'), 'my notes');
  petri('search --seed a --soups 5 --out life.json');
  petri('search --seed a --soups 5 --symmetry D2_x --out mirrored.json');
  const before = textOf('life.json');
  for (const [line, cause] of [
    ['search --out notes.txt', /notes.txt: This file is not a soup search/],
    ['search --rule HighLife --out life.json', /life.json: .*B3\/S23.*B36\/S23/],
    ['merge life.json mirrored.json --out life.json', /mirrored.json: .*D2_x.*C1/],
  ]) {
    expect(petri(line)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  }
  expect([textOf('notes.txt'), textOf('life.json')]).toEqual(['my notes', before]);
});

test.each([
  ['--rule Seeds', /B2\/S is explosive/],
  ['--rule B3/S23:T20,20', /on the plane/],
  ['--symmetry 8x32', /--symmetry: .*“8x32”/],
  ['--soups 0', /--soups must be a whole number/],
])('search %s is refused', (flags, cause) => {
  expect(petri(`search ${flags}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});

test.runIf(hasParallel || process.env.CI)(
  'the manual’s GNU Parallel command survives a killed worker',
  () => {
    // The first worker for the middle range is given endless soups, and is killed once it has saved some.
    const script = `#!/bin/sh
    petri() { exec "${process.execPath}" "${PETRI}" "$@"; }
    case "$*" in *"--from 100 "*)
      if mkdir doomed 2>/dev/null; then
        (until [ -s doomed/haul ]; do sleep 0.1; done; kill -9 $$) &
        petri "$@" --soups 1e9 --out doomed/haul
      fi
    esac
    petri "$@"`;
    writeFileSync(join(BIN, 'petri'), script, { mode: 0o755 });
    const manual = readFileSync(new URL('../../../docs/search.md', import.meta.url), 'utf8');
    const recipe = /^seq [^`]*/m
      .exec(manual)[0]
      .replace('--sshloginfile hosts', '--sshlogin 2/:')
      .replace('99000000', '200')
      .replaceAll('1000000', '100');
    const env = { ...process.env, PATH: BIN + delimiter + process.env.PATH, PARALLEL_HOME: folder };
    const run = spawnSync('sh', ['-ec', recipe], { cwd: folder, env, encoding: 'utf8' });
    expect(run.status, run.stderr).toBe(0);
    expect(soupsIn('doomed/haul')).toBeGreaterThan(0);
    expect(readdirSync(join(folder, 'hauls')).filter((name) => name.endsWith('.haul'))).toHaveLength(3);
    expect(textOf('total.json')).toBe(petri('search --seed mine_ --soups 300 --threads 1 --json').stdout);
  },
);
