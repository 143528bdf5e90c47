import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compactKernel } from '../../.ci/vite/kernel.ts';

// A damaged kernel would pass every other test, because the fallback would take over.
test('every byte of the kernel survives its compact form', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'petri-kernel-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const bytes = Buffer.from(Array.from({ length: 512 }, (_, i) => (i < 256 ? i : 511 - i)));
  writeFileSync(join(folder, 'all.wasm'), bytes);

  const { code } = compactKernel().load(join(folder, 'all.wasm?url&inline'));
  const loaded = await import(/* @vite-ignore */ `data:text/javascript;base64,${btoa(code)}`);
  expect(loaded.default).toBe(`data:application/wasm;base64,${bytes.toString('base64')}`);
});
