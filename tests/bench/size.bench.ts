import { measureBoard } from '../package/support/size.ts';
import { CEILINGS } from '../support/ceilings.ts';

const PURPOSES = {
  'stepper.worker': 'the first step: the stepping worker',
  'analysis.worker': 'onFate: the search, in its own worker',
  'workbench.worker': 'placing a pattern from the library: the worker that finds its motion',
  catalogue: 'a pattern that is named by its library id',
  es: 'Spanish',
  ru: 'Russian',
};

const row = (bytes, text) => console.log(`${(bytes / 1000).toFixed(1).padStart(6)} kB  ${text}`);

export default async function () {
  const { script, styles, onDemand } = await measureBoard('.');
  console.log('What `import { Board }` adds to a Vite app, minified and gzipped, without React:');
  row(script, 'JavaScript');
  row(styles, 'style.css, which serves all the components');
  row(script + styles, `in all (the ceiling is ${CEILINGS.board / 1000} kB)`);
  console.log('Not counted, because they are fetched only when needed:');
  for (const { name, bytes } of onDemand)
    row(bytes, PURPOSES[name] ?? `${String(name)}: shared by those, or used where workers are blocked`);
}
