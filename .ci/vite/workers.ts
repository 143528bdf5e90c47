import type { Plugin } from 'vite';

const INLINE_WORKER = '?worker&inline';
const PREFIX = '\0worker-chunk:';

/**
 * The library inlines its workers, so that a host needs no configuration. On the page they are entries of the
 * same build instead: the policy need not allow blobs, and code that several threads use is fetched once.
 * They must not `import()` anything, because Vite's preloading needs a document.
 */
export const workersAsChunks = (): Plugin => ({
  name: 'petri:workers-as-chunks',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!source.endsWith(INLINE_WORKER)) return null;
    const script = await this.resolve(source.slice(0, -INLINE_WORKER.length), importer);
    return script && PREFIX + script.id;
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return null;
    const chunk = this.emitFile({ type: 'chunk', id: id.slice(PREFIX.length) });
    return `export default function () {
      return new Worker(import.meta.ROLLUP_FILE_URL_${chunk}, { type: 'module' });
    }`;
  },
});
