import { board, button, expectGeneration, openLife, verdict } from './support/life.ts';
import { serveOtherSite } from './support/other-site.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const result = (page) => page.getByRole('status', { name: 'Result' });

const STOP_THE_GLIDER =
  '#rle=bo$2bo$3o!&task=Stop the glider&hint=Block it&goal=avoids 16,16,6,6 by 70&piece=Block 2o$2o!&within=5,5,9,9&hide=future';

test('a task is solved by keyboard, lasts through a reload, and is shared without its answer', async ({
  page,
}) => {
  await openLife(page, STOP_THE_GLIDER);
  await expect(verdict(page)).toContainText('Hidden for now');
  await button(page, 'Check').dblclick({ delay: 100 });
  await expect(result(page)).toContainText('Not yet. A cell enters the forbidden area at generation 56.');
  await expectGeneration(page, 56);
  await expect(verdict(page)).toContainText('Hidden for now');
  await expectAccessible(page);

  await button(page, 'Block: 1 left').press('Enter');
  await expect(board(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Check').press('Enter');
  await expect(result(page)).toContainText('Solved!');
  await expect(verdict(page)).toContainText('generation 22');
  await page.reload();
  await expect(result(page)).toContainText('Solved!');

  await button(page, 'Share').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await page.reload();
  await expect(button(page, 'Block: 1 left')).toBeEnabled();
  await expect(verdict(page)).toContainText('Hidden for now');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, expectedErrors: [/^request to http:\/\/127\.0\.0\.1/] });

  test('the element and an iframe report success to their page', async ({ page, baseURL }) => {
    const site = await serveOtherSite({
      '/': `<!doctype html><meta name="viewport" content="width=device-width">
        <script type="module" src="${baseURL}/petri-board.js"></script>
        <petri-board pattern="3o!" task='{"prompt": "Kill it", "goal": {"kind": "dies"}, "remove": 1}'></petri-board>
        <iframe width="340" height="560" src="${baseURL}/embed#rle=3o!&goal=predict+ending"></iframe>
        <script>
          answers = [];
          document.querySelector('petri-board').addEventListener('success', ({ detail }) => answers.push(detail));
          addEventListener('message', ({ data }) => data.type === 'petri:success' && answers.push(data.answer));
        </script>`,
    });
    await page.goto(site.url);
    await expect(page.getByText('Kill it')).toBeVisible();
    await board(page).press('Enter');
    await button(page, 'Check').tap();
    await expect(result(page)).toContainText('Solved!');
    expect((await board(page).boundingBox()).height).toBeGreaterThan(300);

    const frame = page.frameLocator('iframe');
    await frame.getByRole('radio', { name: 'Oscillates' }).tap();
    await button(frame, 'Check').tap();
    await expect
      .poll(() => page.evaluate('answers'))
      .toEqual([
        { removed: [[1, 0]], checked: true },
        { ending: 'oscillates', checked: true },
      ]);
    site.close();
  });
});
