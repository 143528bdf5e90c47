import { measureBoard } from '../package/support/size.ts';

const row = (bytes, text) => console.log(`${(bytes / 1000).toFixed(1).padStart(6)} kB  ${text}`);

export default async function () {
  const { script, styles, onDemand } = await measureBoard('.');
  console.log('What `import { Board }` adds to a Vite app, minified and gzipped, without React:');
  row(script, 'JavaScript, with the stepping worker, the kernel and its fallback (the budget is 50 kB)');
  row(styles, 'style.css, which serves all the components');
  console.log('Not counted, because a board that plays RLE or a World never fetches them:');
  for (const { name, bytes } of onDemand) row(bytes, name);
}
