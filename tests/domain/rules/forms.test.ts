import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FORMS } from '../../../domain/rules/rule.ts';

const sources = ['app', 'components', 'hooks', 'domain']
  .flatMap((layer) =>
    readdirSync(layer, { recursive: true, encoding: 'utf8' }).map((name) => `${layer}/${name}`),
  )
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path: path.replaceAll('\\', '/'), text: readFileSync(path, 'utf8') }));

it('only rules/ and engine/ ask which form a rule has', () => {
  const guards = [...FORMS.keys()].map((form) => `is${form}Rule`);
  const asksForm = new RegExp(String.raw`\b(?:${guards.join('|')})\b|rule\.form\b|' in [\w.]*rule\b`, 'i');
  const asking = sources.filter(({ text }) => asksForm.test(text)).map(({ path }) => path);
  expect(asking).toContain('domain/engine/kernels/list.ts');
  expect(asking.filter((path) => !/^domain\/(?:rules|engine)\//.test(path))).toEqual([]);
});
