import type { Plugin } from 'vite';

/** Tailwind's variables and its one layer are global, whatever the prefix, so a host's own Tailwind would share them. */
export const ownTailwindNames = (): Plugin => ({
  name: 'petri:own-tailwind-names',
  enforce: 'post',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.css')) continue;
      file.source = String(file.source)
        .replaceAll('--tw-', '--pt_')
        .replace('@layer properties', '@layer petri');
    }
  },
});
