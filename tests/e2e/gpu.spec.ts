// On Chromium's software adapter, which shows results and nothing about speed.
import fc from 'fast-check';
import { chromiumPath } from './support/chromium.ts';
import { openGpuPage, WEBGPU_FLAGS } from './support/gpu.ts';
import { expect, test } from './support/test.ts';

test.use({ launchOptions: { executablePath: chromiumPath(), args: WEBGPU_FLAGS } });
test.beforeEach(({ page, baseURL }) => openGpuPage(page, `${baseURL}/gpu`));

const RULES = [
  'B3/S23',
  'B2/S',
  'B017/S01',
  'B3/S2-i34q',
  'B2/S34H',
  'B2/S/C3',
  'B2/S345/C4',
  'B2/S23/C11',
  'B/S012345678',
  'MAPARYXQx9kfugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA',
];
/** Rows that end at, just before and just after a word, and boards larger than a workgroup. */
const sides = (most) => fc.oneof(fc.constantFrom(1, 2, 31, 32, 33, 64), fc.integer({ min: 1, max: most }));

test('the shader steps every kind of block rule as the reference does', async ({ page }) => {
  for (const [seed, rule] of RULES.entries()) {
    const boards = fc.sample(fc.tuple(fc.constantFrom('T', 'P'), sides(70), sides(70)), { seed, numRuns: 3 });
    for (const [edges, width, height] of [...boards, [seed % 2 ? 'T' : 'P', 1061, 35]]) {
      const run = { notation: `${rule}:${edges}${width},${height}`, seed, counts: [1, 2, 9] };
      const agreed = await page.evaluate((run) => gpu.agreesWithReference(run), run);
      expect(agreed, run.notation).toEqual([true, true, true]);
    }
  }
});

test('a device that is lost or has no memory gives no cells', async ({ page }) => {
  const endings = { none: 'answered', lost: 'rejected', 'no memory': 'rejected' };
  for (const [cause, ending] of Object.entries(endings))
    expect(await page.evaluate((cause) => gpu.stepThatFails(cause), cause), cause).toBe(ending);
});
