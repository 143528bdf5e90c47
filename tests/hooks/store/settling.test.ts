import { expect, it } from 'vitest';
import { fateOf, soupOf } from '../../../domain/index.ts';
import { settlingGeneration } from '../../../hooks/store/analysis/fate.ts';
import { automaticStop } from '../../../hooks/store/playback/commands.ts';
import { storeWith } from '../../support/store.ts';

it('Go there and the automatic pause wait for the last object to form', () => {
  const soup = soupOf('qa_981');
  const store = storeWith(soup, { stopWhenStable: true });
  store.setState({ fateSearch: { fate: fateOf(soup) } });
  expect(automaticStop(store.getState())).toBe(981n);
  expect(settlingGeneration(fateOf(soup).verdict)).toBe(981n);
});
