import 'fake-indexeddb/auto';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import RulesDialog from '../../../../../app/web/life/files/RulesDialog.tsx';
import { keepRule } from '../../../../../app/web/life/rules/my-rules.ts';
import { LifeProvider } from '../../../../../components/index.ts';
import { download } from '../../../../../components/ui/download.ts';

function watchDownloads() {
  URL.createObjectURL = () => 'blob:test';
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  return () => click.mock.contexts.at(-1).download;
}

test('a rule file is downloaded under its exact name, by which Golly and the terminal find it', async () => {
  const lastName = watchDownloads();
  const name = 'Drip_2+v1.0';
  await keepRule({ name, text: `@RULE ${name}\n` }, true);
  render(
    <LifeProvider>
      <RulesDialog onClose={() => {}} />
    </LifeProvider>,
  );
  await userEvent.click(await screen.findByRole('button', { name: `Download ${name}` }));
  expect(lastName()).toBe(`${name}.rule`);
});

test.each([
  ['Gosper glider gun', 'Gosper-glider-gun'],
  ['../a: b?', 'a-b'],
  ['', 'petri'],
  ['ग्लाइडर', 'ग्लाइडर'],
  ['can\u0303o\u0301n', 'can\u0303o\u0301n'],
])('a pattern called “%s” is downloaded as %s', (name, stem) => {
  const lastName = watchDownloads();
  download(name, 'rle', 'o!');
  expect(lastName()).toBe(`${stem}.rle`);
});
