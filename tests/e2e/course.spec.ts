import { ANSWERS } from '../domain/learn/answers.ts';
import { answerTask, link, result } from './support/learn.ts';
import { board, button, chooseFromMenu, openLife, verdict } from './support/life.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const heading = (page) => page.getByRole('heading', { level: 2 }).first();

test.use({ contextOptions: { reducedMotion: 'reduce' } });

// These are long walks. The limit is there to end one that hangs, and says nothing of speed.
test.describe.configure({ timeout: 600_000 });

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the whole course and a puzzle are solved offline, by the keyboard', async ({ page, context }) => {
    await page.goto('/learn');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await expectAccessible(page);

    await link(page, 'Start the course').press('Enter');
    for (const [id, [solution]] of Object.entries(ANSWERS)) {
      await expect(page).toHaveURL(new RegExp(`#/course/${id}$`));
      await expect(heading(page)).toBeFocused();
      await answerTask(page, solution);
      await expect(result(page), id).toContainText('Solved!');
      if (['survivors', 'diehard', 'and-gate'].includes(id)) await expectAccessible(page);
      await link(page, /^(Next task|Next chapter|Finish)$/).press('Enter');
    }
    await page.reload();
    await expect(heading(page)).toHaveText('You have finished the course');

    await page.goto('/learn#/puzzle/2027-01-02');
    await answerTask(page, { removed: [[1, 2]] });
    await expect(page.getByRole('definition')).toHaveText(['6 generations', '19 generations']);
    await button(page, 'Start over').press('Enter');
    await answerTask(page, { removed: [[3, 3]] });
    await expect(page.getByText('Nobody can do better.')).toBeVisible();
    await button(page, 'Share this puzzle').press('Enter');
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
      /6 generations.*\n.*#\/puzzle\/2027-01-02$/,
    );
    await expectAccessible(page);
  });
});

test('a task is skipped, resumed after a reload, and taken to the workbench', async ({ page, context }) => {
  await page.goto('/learn#/course/fragile');
  await answerTask(page, ANSWERS.fragile[1]);
  await expect(result(page)).toContainText('Not yet.');
  await link(page, 'Skip').click();
  await expect(heading(page)).toHaveText('There and back');
  await page.goBack();
  await page.reload();
  await expect(result(page)).toContainText('Not yet.');

  await button(page, 'Start over').click();
  await answerTask(page, ANSWERS.fragile[0]);
  await expect(result(page)).toContainText('Solved!');
  const opened = context.waitForEvent('page');
  await button(page, 'Open in the workbench').click();
  await expect(verdict(await opened)).toContainText('generation 4');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a gun is placed by finger, and stays within its room', async ({ page }) => {
    await page.goto('/learn#/course/and-gate');
    await expect(button(page, 'Gun: 1 left')).toBeInViewport({ ratio: 1 });
    await button(page, 'Gun: 1 left').tap();
    await expect(button(page, 'Check')).toBeDisabled();
    await board(page).tap({ position: { x: 5, y: 5 } });
    await button(page, 'Place').tap();
    await button(page, 'Check').tap();
    await expect(result(page)).toContainText('Solved!');
  });
});

test('the course’s translations are fetched by /learn alone', async ({ browser }) => {
  const page = await browser.newPage({ locale: 'ru' });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto('/');
  await expect(board(page)).toBeVisible();
  expect((await Promise.all(scripts)).join('')).not.toMatch(/Какие клетки выживут|Which cells survive/);
  await page.goto('/learn');
  await expect(link(page, 'Какие клетки выживут?')).toBeVisible();
  await page.close();
});

test('a lesson is made, solved on a pupil’s phone, and handed back', async ({ page, browser }) => {
  await openLife(page, '#rle=2o$2o!');
  await chooseFromMenu(page, 'Make a task…');
  await page.getByRole('textbox', { name: 'What the player is to do' }).fill('Wipe it out.');
  await button(page, 'Next: solve it').click();
  await answerTask(page, ANSWERS.fragile[0]);
  await expect(result(page)).toContainText('Solved!');
  await expect(button(page, 'Leave the task')).toHaveCount(0);
  await button(page, 'Next: share it').click();
  await button(page, 'Add to my lesson').click();
  await link(page, 'Arrange and share it').click();

  await page.getByLabel('Title of the lesson').fill('Week <1>');
  for (const id of ['diehard', 'eater', 'block']) {
    await page.getByLabel('From the course').selectOption(id);
    await button(page, 'Add').first().click();
  }
  await expectAccessible(page);
  const lessonLink = await page.getByLabel(/^The link holds the tasks/).inputValue();

  const phone = await browser.newContext({ ...PHONE, reducedMotion: 'reduce' });
  const pupil = await phone.newPage();
  await pupil.goto(lessonLink);
  await expect(heading(pupil)).toHaveText('Week <1>');
  await expectAccessible(pupil);
  await link(pupil, 'Start the lesson').tap();
  await expect(pupil.getByText('Cells left to add: 1 of 1.')).toBeVisible();
  await answerTask(pupil, { added: [[0, 2]] });
  await link(pupil, 'Next task').tap();
  await pupil.getByRole('radio', { name: 'Oscillates' }).tap();
  await button(pupil, 'Check').tap();
  await expect(result(pupil)).toContainText('Not yet.');
  await pupil.getByRole('radio', { name: 'Dies out' }).tap();
  await button(pupil, 'Check').tap();
  await link(pupil, 'Next task').tap();
  await answerTask(pupil, ANSWERS.eater[1]);
  await expect(result(pupil)).toContainText('Not yet.');
  await expectAccessible(pupil);
  await link(pupil, 'All tasks').tap();
  await button(pupil, 'Hand in').tap();
  await pupil.getByLabel('Your name', { exact: true }).fill('Pupil <b>7');
  await expectAccessible(pupil);
  const handIn = await pupil.getByLabel(/^Send this link/).inputValue();
  const downloading = pupil.waitForEvent('download');
  await button(pupil, 'Download the file').tap();
  const file = await (await downloading).path();

  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Open a lesson or answers…' }).click();
  await (await choosing).setFiles(file);
  await expect(page).toHaveURL(handIn);
  await expect(heading(page)).toHaveText('Answers from Pupil <b>7');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /Wipe it out\. Solved at the first try\./,
    /Seven cells Solved after 1 miss\./,
    /The eater Not solved\./,
    /Hold still No answer\./,
  ]);
  await expect(page.getByText('These are the tasks of your lesson, unchanged.')).toBeVisible();
  await expectAccessible(page);
  await link(page, /The eater/).click();
  await expect(result(page)).toContainText('Not yet.');

  await openLife(page);
  const opening = page.waitForEvent('filechooser');
  await chooseFromMenu(page, 'Open a file…');
  await (await opening).setFiles(file);
  await expect(page).toHaveURL(handIn);
  await phone.close();
});
