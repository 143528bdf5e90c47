import { clear, createStore, get, set } from 'idb-keyval';
import { afterEach, expect, test } from 'vitest';
import { keepRule, myRules, useMyRules } from '../../../../../app/web/life/rules/my-rules.ts';
import { alerts, visit } from '../../../../support/page.tsx';
import { pictureOf } from '../../../../support/worlds.ts';
import drip from './fixtures/rule-v1.json';

const database = createStore('petri.rules', 'rules');

afterEach(async () => {
  useMyRules.setState([], true);
  await clear(database);
});

test('a rule of version 1 opens whole, and is what gets written', async () => {
  await set('Drip', drip, database);
  const [file] = await myRules();
  expect(file).toEqual({ name: 'Drip', text: drip.text, path: 'Drip.rule' });
  await clear(database);
  await keepRule(file, true);
  expect(await get('Drip', database)).toEqual(drip);
});

test('a rule from a newer release is never overwritten', async () => {
  const newer = { version: 2, name: 'Drip' };
  await set('Drip', newer, database);
  expect(await myRules()).toEqual([]);
  await keepRule(drip, true);
  expect(await get('Drip', database)).toEqual(newer);
  expect(alerts()).toContain('Drip: saved by a newer Petri');
});

test.each(['#rle=B.A!&rule=drip', '#rle=B.A!&rule=Drip:T3,1', '#rle=x=3,y=1,rule=Drip%0AB.A!'])(
  'the typed link %s finds a kept rule',
  async (fragment) => {
    await set('Drip', drip, database);
    const { world } = (await visit(fragment)).getState();
    expect([world.rule.notation, pictureOf(world)]).toEqual(['Drip', '2.O']);
  },
);
