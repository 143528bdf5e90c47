import { expect, expectMoving, generationOf, test } from './support/host.ts';

const passes = (page, generation, board) =>
  expect.poll(() => generationOf(page, board)).toBeGreaterThan(generation);

/** A slice that was under way may still arrive, so this waits for a spell in which nothing does. */
async function expectResting(page) {
  let generation;
  await expect(async () => {
    generation = await generationOf(page);
    await page.waitForTimeout(700);
    expect(await generationOf(page)).toBe(generation);
  }).toPass({ timeout: 15_000 });
  return generation;
}

test('the page keeps its keys, wheel, address and storage', async ({ page, stage }) => {
  await stage(() => {
    window.taken = [];
    addEventListener('keydown', (event) => setTimeout(() => event.defaultPrevented && taken.push(event.key)));
    show(h('div', { style: { height: 5000 } }, workbench()));
  });
  const address = page.url();
  for (const key of ['Enter', 'r', '+', '?', 'Control+z', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Generation 0' })).toBeVisible();
  await page.getByRole('application').first().click();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(120);
  await page.getByRole('button', { name: 'Start' }).first().click();

  expect(page.url()).toBe(address);
  const traces = async () => [
    ...taken,
    ...[localStorage, sessionStorage].flatMap(Object.keys),
    ...(await indexedDB.databases()),
  ];
  expect(await page.evaluate(traces)).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test('captureScroll gives the wheel to the board', async ({ page, stage }) => {
  await stage(() => {
    addEventListener('wheel', (event) => (window.taken = event.defaultPrevented));
    show(board({ captureScroll: true }));
  });
  await page.getByRole('application').hover();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => window.taken)).toBe(true);
});

test('a board rests while it is off screen', async ({ page, stage }) => {
  await stage(() =>
    show(h('div', { style: { height: 5000 } }, board({ pattern: GLIDER, autoPlay: true, speed: 60 }))),
  );
  await passes(page, 3);
  await page.evaluate(() => scrollTo(0, 3000));
  const generation = await expectResting(page);
  await page.evaluate(() => scrollTo(0, 0));
  await passes(page, generation);
});

test('a board rests in a hidden tab', async ({ page, stage }) => {
  await stage(() => show(board({ pattern: GLIDER, autoPlay: true, speed: 'max' })));
  await passes(page, 3);
  // A driven browser never hides a tab, so this withholds frames as it would.
  await page.evaluate(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.reveal = () => held.forEach((callback) => (window.requestAnimationFrame = request)(callback));
  });
  const generation = await expectResting(page);
  await page.evaluate(() => reveal());
  await passes(page, generation);
});

test('twenty boards share one worker, and each keeps its own course', async ({ page, stage }) => {
  await stage(() => {
    const props = (i) => ({
      width: 30 + i,
      rule: i % 2 ? 'Day & Night' : 'Life',
      style: { width: 200, float: 'left' },
    });
    show(Array.from({ length: 20 }, (_, i) => board({ ...props(i), speed: i % 5 ? 60 : 'max' }, i)));
    window.starts = boards.map((board) => board.getWorld());
    boards.slice(1).forEach((board) => board.start());
  });
  await passes(page, 30, 18);
  expect(page.workers()).toHaveLength(1);
  const runs = await page.evaluate(() =>
    boards.map((board, i) => {
      const world = board.getWorld();
      const right = engine.sameCells(world, engine.advance(starts[i], world.generation));
      return { right, moved: world.generation > 0n };
    }),
  );
  expect(runs).toEqual(runs.map((_, i) => ({ right: true, moved: i > 0 })));
});

test('200 mounts leave no worker, listener or memory behind', async ({ page, stage }) => {
  const session = await page.context().newCDPSession(page);
  async function afterMounts(times) {
    await page.evaluate(async (times) => {
      for (let i = 0; i < times; i++) {
        await new Promise((stepped) => {
          const onGeneration = ({ generation }) => generation > 0n && stepped();
          const onFate = i % 20 === 0 ? () => {} : undefined;
          show(board({ width: 512, autoPlay: true, onGeneration, onFate, style: { width: 120 } }));
        });
        show(null);
      }
    }, times);
    await expect.poll(() => page.workers().length).toBe(0);
    await session.send('HeapProfiler.collectGarbage');
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return { ...(await session.send('Memory.getDOMCounters')), bytes: usedSize + backingStorageSize };
  }
  await stage(() => {});
  const before = await afterMounts(40);
  const after = await afterMounts(200);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  // Each board's cells are 32 kB, so keeping them would add 6 MB. Compiled code accounts for some growth.
  expect(after.bytes - before.bytes).toBeLessThan(1_000_000);
});

for (const [blocked, policy, workers] of [
  ['nothing', "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:", 2],
  ['workers', "script-src 'self' 'wasm-unsafe-eval'", 0],
  ['WebAssembly', "script-src 'self'; worker-src blob:", 2],
  ['workers and WebAssembly', "default-src 'self'; img-src data:", 0],
  ['untrusted script addresses', "require-trusted-types-for 'script'", 0],
]) {
  test(`a board plays and finds its fate under a policy that blocks ${blocked}`, async ({
    page,
    stage,
    complaints,
  }) => {
    await page.route('**/stage/', async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: { 'Content-Type': 'text/html', 'Content-Security-Policy': policy },
      }),
    );
    await stage(() => {
      const onFate = ({ verdict }) => (window.since = Number(verdict.since));
      show(board({ pattern: 'b2o$2o$bo!', autoPlay: true, onFate }));
    });
    await expectMoving(page.getByRole('application'));
    await expect.poll(() => page.evaluate(() => window.since), { timeout: 60_000 }).toBe(1103);
    await page.evaluate(() => boards[0].goTo(1103));
    await expect.poll(() => generationOf(page)).toBe(1103);
    expect(await page.evaluate(() => Number(engine.population(boards[0].getWorld())))).toBe(116);
    await expect.poll(() => page.workers()).toHaveLength(workers);
    const lines = complaints.splice(0);
    expect(lines.some((text) => text.includes('WebAssembly is blocked'))).toBe(
      blocked.includes('WebAssembly'),
    );
    // The browser itself reports each refusal.
    expect(
      lines.filter((text) => !/Content Security Policy|TrustedScriptURL|WebAssembly is blocked/.test(text)),
    ).toEqual([]);
  });
}

test('an exception in a callback is the host’s own, and the board plays on', async ({
  page,
  stage,
  complaints,
}) => {
  await stage(() => {
    const onGeneration = ({ generation }) => {
      if (generation === 1n) throw new Error('Mine');
    };
    show(board({ pattern: GLIDER, autoPlay: true, onGeneration }));
  });
  await passes(page, 3);
  expect(complaints.splice(0)).toEqual(['Error: Mine']);
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('only the language in use is downloaded', async ({ page, stage }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(...(request.url().match(/(?<=\/)(es|ru)(?=-)/g) ?? [])));
    await stage(() => show(board({ language: 'es' })));
    await expect(page.locator('.petri')).toHaveAttribute('lang', 'es');
    expect(new Set(fetched)).toEqual(new Set(['es']));
    await page.evaluate(() => show(board()));
    await expect(page.locator('.petri')).toHaveAttribute('lang', 'ru');
    expect(fetched).toContain('ru');
  });
});
