import type { Plugin } from 'vite';

/** The lines with which the SAT library finds its binary, in Node and on the web. */
const LOADING = [
  [/var ENVIRONMENT_IS_NODE = .*/, 'const ENVIRONMENT_IS_NODE = false;'],
  ['await import("node:module")', '{}'],
  ['new URL("cadical.wasm", import.meta.url).href', '""'],
  [/import\.meta\.url/g, '""'],
] as const;

/**
 * Petri hands the library its binary. Left in, these lines would have every bundler copy the binary again, and a host's
 * bundler fail on Node's modules.
 */
export const satWithoutLoader = (): Plugin => ({
  name: 'petri:sat-without-loader',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /cadical-wasm\/dist\/cadical\.js$/ },
    handler: (code) => LOADING.reduce((text, [line, without]) => text.replace(line, without), code),
  },
});
