import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));

/** Gives a command's output, and on failure throws with all of it. */
export function run(command, cwd) {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    throw new Error(`${command}\n${stdout}\n${stderr}`);
  }
}

/** Packs the checkout, unless PETRI_PACKAGE names something else to install, such as a git URL. */
export default function () {
  const scratch = (process.env.PETRI_SCRATCH = mkdtempSync(join(tmpdir(), 'petri-package-')));
  if (!process.env.PETRI_PACKAGE) {
    run(`npm pack --pack-destination "${scratch}"`, CHECKOUT);
    process.env.PETRI_PACKAGE = join(scratch, readdirSync(scratch)[0]);
  }
  return () => rmSync(scratch, { recursive: true });
}
