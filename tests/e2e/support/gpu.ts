import { build } from 'vite';

/** Without a GPU, this gives a software adapter. */
export const WEBGPU_FLAGS = ['--enable-unsafe-webgpu'];

/** Opens an empty page with the functions of `gpu-page.ts` in its global `gpu`. WebGPU needs a local or secure address. */
export async function openGpuPage(page, address) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, lib: { entry: 'tests/e2e/support/gpu-page.ts', formats: ['iife'], name: 'gpu' } },
  });
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(address);
  await page.addScriptTag({ content: output[0].code });
}
