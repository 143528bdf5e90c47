import { act } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { clear, createStore, get, set } from 'idb-keyval';
import { afterEach, expect, test } from 'vitest';
import { keepRule, myRules, useMyRules } from '../../../../../app/web/life/rules/my-rules.ts';
import { receiveRules } from '../../../../../app/web/life/rules/receive-rules.ts';
import { advance, emptyWorld, setCells } from '../../../../../domain/index.ts';
import { finderAmong } from '../../../../../domain/rules/index.ts';
import { alerts, found, loadPage, visit } from '../../../../support/page.tsx';
import { pictureOf } from '../../../../support/worlds.ts';
import sprout from './fixtures/rule-symmetries-v1.json';
import drip from './fixtures/rule-v1.json';

const database = createStore('petri.rules', 'rules');

afterEach(async () => {
  useMyRules.setState([], true);
  await clear(database);
});

test('a rule of version 1 opens whole, and is written with the same text', async () => {
  await set('Drip', drip, database);
  const [file] = await myRules();
  expect(file).toEqual({ name: 'Drip', text: drip.text, path: 'Drip.rule' });
  await clear(database);
  await keepRule(file);
  expect(await get('Drip', database)).toEqual({ ...drip, version: 2 });
});

test('a table of version 1 keeps each of its symmetries for the transitions below it', async () => {
  await set('Sprout', sprout, database);
  const rule = finderAmong(await myRules())('Sprout');
  expect(pictureOf(advance(setCells(emptyWorld(rule, { kind: 'plane' }), [{ x: 0n, y: 0n }], 1), 1))).toBe(
    '2/O',
  );
});

test('a rule from a newer release is never overwritten', async () => {
  const newer = { version: 3, name: 'Drip' };
  await set('Drip', newer, database);
  expect(await myRules()).toEqual([]);
  await keepRule(drip);
  expect(await get('Drip', database)).toEqual(newer);
  expect(alerts()).toContain('Drip: saved by a newer Petri');
});

const variant = (remark) => ({ name: 'Drip', text: `${drip.text}# ${remark}\n` });

test('a rule file of a kept name sets the earlier rule aside, once, and says so', async () => {
  const store = await loadPage();
  await set('Drip', drip, database);
  await set('Drip_1', { version: 3, name: 'Drip_1' }, database);
  for (const file of [variant('second'), variant('second'), drip, variant('second')]) {
    await act(() => receiveRules(store, [file]));
  }
  expect(alerts()).toBe('The earlier rule of the same name is kept in My rules as Drip_2.');
  useMyRules.setState([], true);
  const kept = await myRules();
  expect(kept.map(({ name, text }) => [name, text])).toEqual([
    ['Drip', variant('second').text],
    ['Drip_2', drip.text.replace('@RULE Drip', '@RULE Drip_2')],
    ['Drip_3', variant('second').text.replace('@RULE Drip', '@RULE Drip_3')],
  ]);
  expect(finderAmong(kept)('Drip_2').notation).toBe('Drip_2');
});

test('a rule file with fewer states asks before it deletes cells', async () => {
  const store = await visit('#rle=AB2C!&rule=WireWorld');
  const circuit = store.getState().world;
  await act(() => receiveRules(store, [drip], finderAmong([drip])('Drip')));
  expect(await found('alert')).toHaveTextContent(
    '2 cells would be deleted, because Drip lacks their states.',
  );
  expect(store.getState().world).toBe(circuit);
  await userEvent.click(await found('button', 'Delete and switch'));
  expect(pictureOf(store.getState().world)).toBe('O2');
});

test.each(['#rle=B.A!&rule=drip', '#rle=B.A!&rule=Drip:T3,1', '#rle=x=3,y=1,rule=Drip%0AB.A!'])(
  'the typed link %s finds a kept rule',
  async (fragment) => {
    await set('Drip', drip, database);
    const { world } = (await visit(fragment)).getState();
    expect([world.rule.notation, pictureOf(world)]).toEqual(['Drip', '2.O']);
  },
);
