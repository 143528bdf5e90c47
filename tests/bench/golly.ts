import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const GOLLY_PATTERNS = '/usr/share/golly/Patterns';

export const hasGolly = () => !spawnSync('bgolly').error;

/** Runs a program to its end, and gives its output with the time that the whole process took. */
export function timedProcess(command, args) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(command, args.map(String), { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { stdout, stderr, ms: performance.now() - start };
}

export function runGolly(algorithm, generations, file) {
  const args = ['-a', algorithm, '-M', 2000, '-m', generations, '-i', generations, file];
  const { stdout, ms } = timedProcess('bgolly', args);
  return { ms, population: BigInt(stdout.trim().split(' ').pop().replaceAll(',', '')) };
}

export function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'petri-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
