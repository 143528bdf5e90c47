// Compiles each AssemblyScript module that is older than its sources, so that any script can ask for the kernels.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const sources of filesIn('domain').filter((path) => basename(path) === 'assembly')) {
  const files = filesIn(sources);
  // The lock file names the compiler's version.
  const lastChange = Math.max(...[...files, 'package-lock.json'].map(modified));
  for (const config of files.filter((file) => file.endsWith('.json'))) {
    const { outFile } = JSON.parse(readFileSync(config, 'utf8')).options;
    if (modified(join(sources, outFile)) <= lastChange)
      execSync(`asc --config ${config}`, { stdio: 'inherit' });
  }
}
