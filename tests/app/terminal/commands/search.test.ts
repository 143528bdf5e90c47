import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtCommand, testsParallel } from '../../../support/command.ts';
import { isPosix } from '../../../support/posix.ts';

const { folder, BIN, PETRI, petri, textOf } = builtCommand();
const soupsIn = (file) => JSON.parse(textOf(file)).soups;

test('the result is the same on any number of threads, and in parts that are merged', () => {
  const whole = petri('search --seed a --soups 300 --threads 1 --json').stdout;
  expect(JSON.parse(whole)).toMatchObject({ version: 2, rule: 'B3/S23', symmetry: 'C1', soups: 300 });
  petri('search --seed a --soups 1e2 --out first.json');
  petri('search --seed a --from 100 --soups 200 --threads 3 --out second.json');
  const merged = petri('merge second.json first.json second.json --out all.json');
  expect(merged.stdout).toMatch(/^300 soups under B3\/S23, C1.*\n +[\d,]+ +(block|blinker) +a0 +x/);
  expect(merged.stderr).toContain('counted once');
  expect(textOf('all.json')).toBe(whole);
});

test.runIf(isPosix).each(['SIGINT', 'SIGKILL'])(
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

/** Starts a search with no end, and resolves once it has saved some soups of its seed. */
async function endlessSearch(seed, file) {
  const line = `search --seed ${seed} --soups 1e9 --threads 1 --out ${file}`;
  const child = spawn(process.execPath, [PETRI, ...line.split(' ')], { cwd: folder, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitUntil(() => existsSync(join(folder, file)), { timeout: 40_000 });
  return async () => {
    const exit = once(child, 'exit');
    child.kill('SIGINT');
    return (await exit)[0];
  };
}

test.runIf(isPosix)('two searches at once on one file both count, also through a symbolic link', async () => {
  const stop = await endlessSearch('long_', 'shared.json');
  symlinkSync('shared.json', join(folder, 'alias.json'));
  expect(petri('search --seed short_ --soups 200 --out alias.json').status).toBe(0);
  expect(await stop()).toBe(130);
  const [long, short] = JSON.parse(textOf('shared.json')).ranges;
  expect(short).toEqual({ seed: 'short_', from: 0, soups: 200 });
  petri(`search --seed long_ --soups ${long.soups} --out long.json`);
  petri('search --seed short_ --soups 200 --out short.json');
  expect(textOf('shared.json')).toBe(petri('merge long.json short.json --json').stdout);
});

test('a merge replaces only a file whose soups are all in the result', () => {
  for (const seed of ['c', 'd', 'kept']) petri(`search --seed ${seed}_ --soups 20 --out ${seed}.json`);
  const before = textOf('kept.json');
  const refused = petri('merge c.json d.json --out kept.json');
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/kept.json: .*lack 20 of/) });
  expect(textOf('kept.json')).toBe(before);
  expect(petri('merge c.json d.json kept.json --out kept.json').status).toBe(0);
  expect(soupsIn('kept.json')).toBe(60);
  expect(petri('merge c.json kept.json --out c.json').status).toBe(0);
  expect(soupsIn('c.json')).toBe(60);
});

test.each(['search --seed a --soups 5 --out killed/haul.json', 'run glider --out killed/glider.rle'])(
  'what kill -9 leaves in the middle of a write is removed by the next one: %s',
  (line) => {
    const place = join(folder, 'killed');
    mkdirSync(place);
    onTestFinished(() => rmSync(place, { recursive: true }));
    const killer = join(folder, 'killer.cjs');
    writeFileSync(killer, `require('fs/promises').rename = () => process.kill(process.pid, 'SIGKILL');`);
    spawnSync(process.execPath, ['--require', killer, PETRI, ...line.split(' ')], { cwd: folder });
    const left = readdirSync(place);
    expect(left).toContainEqual(expect.stringMatching(/^\.petri-/));
    // A lock is taken over once it is ten seconds old.
    for (const name of left) utimesSync(join(place, name), 0, 0);
    expect(petri(line).status).toBe(0);
    expect(readdirSync(place)).toEqual([basename(line)]);
  },
);

test.runIf(isPosix)('a haul that is too large to write says so, and leaves nothing behind', () => {
  mkdirSync(join(folder, 'small'));
  const command = [
    process.execPath,
    PETRI,
    ...'search --seed a --soups 200 --out small/haul.json'.split(' '),
  ];
  const run = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', '-', ...command], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('larger than the system allows') });
  expect(readdirSync(join(folder, 'small'))).toEqual([]);
});

test('a file that holds something else is refused, and left as it was', () => {
  writeFileSync(join(folder, 'notes.txt'), 'my notes');
  petri('search --seed a --soups 5 --out life.json');
  petri('search --seed a --soups 5 --symmetry D2_x --out mirrored.json');
  const before = textOf('life.json');
  for (const [line, cause] of [
    ['search --out notes.txt', /notes.txt: This file is not a soup search/],
    ['merge life.json --out notes.txt', /notes.txt: This file is not a soup search/],
    ['merge mirrored.json --out life.json', /life.json: .*C1.*D2_x/],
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

test.runIf(testsParallel)('the manual’s GNU Parallel command survives a killed worker', () => {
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
  const manual = readFileSync(new URL('../../../../docs/search.md', import.meta.url), 'utf8');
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
});
