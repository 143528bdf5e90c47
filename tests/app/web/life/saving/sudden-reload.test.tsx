// A file of its own, so that the code for large boards has not been loaded when the page closes.
import { expect, test } from 'vitest';
import { ruleFileIn } from '../../../../../domain/rules/files/embedded.ts';
import { ruleOfFile } from '../../../../../domain/rules/files/rule-file.ts';
import { ruleFileOf } from '../../../../../domain/rules/tree.ts';
import { withRule } from '../../../../../domain/world/edit.ts';
import { open } from '../../../../../hooks/store/board.ts';
import { loadPage, reloadPage } from '../../../../support/page.tsx';
import { cellsOf, GLIDER, worldOf } from '../../../../support/worlds.ts';
import drip from '../rules/fixtures/rule-v1.json';

test('a board with a long rule file survives a reload in the moment that it is opened', async () => {
  const rule = ruleOfFile(ruleFileIn(drip.text + '120002\n'.repeat(8000)));
  const world = withRule(worldOf(GLIDER), rule);
  expect(ruleFileOf(rule).length).toBeGreaterThan(50_000);
  open(await loadPage(), { world });
  const reopened = (await reloadPage()).getState().world;
  expect(ruleFileOf(reopened.rule)).toBe(ruleFileOf(rule));
  expect(cellsOf(reopened)).toEqual(cellsOf(world));
});
