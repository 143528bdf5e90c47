import { measureBoard } from '../package/support/size.ts';

const PURPOSES = {
  'stepper.worker': 'the first step: the stepping worker, with the kernels',
  analysis: 'onFate: the search, in its own worker',
  editor: 'placing a pattern from the library',
  es: 'Spanish',
  ru: 'Russian',
  Tooltip: 'the first tooltip, with Radix',
};

const row = (bytes, text) => console.log(`${(bytes / 1000).toFixed(1).padStart(6)} kB  ${text}`);

export default async function () {
  const { script, styles, onDemand } = await measureBoard('.');
  console.log('What `import { Board }` adds to a Vite app, minified and gzipped, without React:');
  row(script, 'JavaScript');
  row(styles, 'style.css, which serves all the components');
  row(script + styles, 'in all (the ceiling is 100 kB)');
  console.log('Not counted, because they are fetched only when needed:');
  for (const { name, bytes } of onDemand)
    row(bytes, PURPOSES[name] ?? `${String(name)}: shared by those, or used where workers are blocked`);
}
