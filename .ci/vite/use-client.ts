import type { Plugin } from 'vite';

/**
 * A bundler that knows nothing of server components warns about each file marked "use client". So the libraries that
 * have the mark are copied into ours without it, and only client.js has it, which the `react-server` condition selects.
 */
export const clientMarkOnce = (): Plugin => ({
  name: 'petri:client-mark-once',
  transform: {
    filter: { code: 'use client' },
    handler: (code) => code.replace(/^["']use client["'];/m, ''),
  },
  generateBundle(_, bundle) {
    const index = bundle['index.js'];
    // Next.js does not take `export *` in a marked file, so this repeats the index, which only passes names on.
    if (index?.type === 'chunk')
      this.emitFile({ type: 'asset', fileName: 'client.js', source: `"use client";\n${index.code}` });
  },
});
