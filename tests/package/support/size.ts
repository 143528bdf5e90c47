import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(file.code ?? file.source).length, 0);

/** Bundles an app that imports only `Board` and the styles, from the built package in this folder. */
export async function measureBoard(packageFolder) {
  const built = (file) => JSON.stringify(resolve(packageFolder, 'dist/library', file));
  const app = `import { Board } from ${built('index.js')}; import ${built('style.css')}; globalThis.Board = Board;`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? app : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'app', external: /^react(-dom)?(\/|$)/ } },
  });

  const chunks = output.filter((file) => file.type === 'chunk');
  const eager = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of eager) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) eager.add(chunk);
  }
  const lazy = chunks.filter((chunk) => !eager.has(chunk));
  return {
    script: gzipped([...eager]),
    styles: gzipped(output.filter((file) => file.type === 'asset')),
    onDemand: [...new Set(lazy.map(({ name }) => name))].map((name) => ({
      name,
      bytes: gzipped(lazy.filter((chunk) => chunk.name === name)),
    })),
  };
}
