// Lets `npm start` and `npm test` work on a fresh clone: installs when the lock file is newer than node_modules.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // Without scripts, because `prepare` would build everything before the caller builds what it needs.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
