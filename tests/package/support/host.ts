import { test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import { CHECKOUT, run } from './pack.ts';

export { expect };

const FIRST_PORT = process.env.PETRI_PORT ?? '4182';

/** A Vite app with no configuration file. */
function install(folder, react) {
  cpSync(join(CHECKOUT, 'tests/package/host'), folder, { recursive: true });
  const dependencies = {
    'petri-life': process.env.PETRI_PACKAGE,
    vite: manifest.devDependencies.vite,
    ...Object.fromEntries(
      ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => [name, react]),
    ),
    '@types/node': manifest.devDependencies['@types/node'],
  };
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, type: 'module', dependencies }),
  );
  run('npm install --prefer-offline --no-audit --no-fund', folder);
  run('npx vite build', folder);
  run('npx vite build stage --base /stage/ --outDir ../dist/stage', folder);
}

async function serve(folder, command, provide) {
  const vite = ['node_modules/vite/bin/vite.js', command, '--host', '127.0.0.1', '--port', FIRST_PORT];
  const server = spawn(process.execPath, vite, { cwd: folder });
  const url = await new Promise((resolve, reject) => {
    let said = '';
    const listen = (text) => {
      said += stripVTControlCharacters(String(text));
      const found = /http:\/\/[\d.:]+(?=\/)/.exec(said);
      if (found) resolve(found[0]);
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    server.on('exit', () => reject(new Error(said)));
  });
  await provide(url);
  server.kill();
}

const ONCE = { scope: 'worker', timeout: 600_000 };

export const test = base.extend({
  react: ['19', { option: true, scope: 'worker' }],
  /** The app's folder. */
  host: [
    async ({ react }, provide) => {
      const folder = join(process.env.PETRI_SCRATCH, `react-${react}`);
      if (!existsSync(join(folder, 'dist/stage'))) install(folder, react);
      await provide(folder);
    },
    ONCE,
  ],
  development: [({ host }, provide) => serve(host, 'dev', provide), ONCE],
  production: [({ host }, provide) => serve(host, 'preview', provide), ONCE],

  /** Errors and warnings in the console. Any that a test leaves here fail it. */
  complaints: [
    async ({ page }, provide) => {
      const complaints = [];
      page.on('pageerror', (error) => complaints.push(String(error)));
      page.on(
        'console',
        (line) => ['error', 'warning'].includes(line.type()) && complaints.push(line.text()),
      );
      await provide(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  /** The built app's empty page, on which a test renders what it likes: see host/stage/main.js. */
  stage: async ({ page, production }, provide) => {
    await provide(async (script, value) => {
      await page.goto(`${production}/stage/`);
      return page.evaluate(script, value);
    });
  },
});

export const generationOf = (page, board = 0) =>
  page.evaluate((i) => Number(window.boards[i].getWorld().generation), board);

/** A hash of what a canvas shows, and how many of its pixels have a colour. */
export const picture = (canvas, colour = [11, 113, 102]) =>
  canvas.evaluate((element, wanted) => {
    const copy = new OffscreenCanvas(element.width, element.height).getContext('2d');
    copy.drawImage(element, 0, 0);
    const { data } = copy.getImageData(0, 0, element.width, element.height);
    let [hash, pixels] = [0, 0];
    for (let i = 0; i < data.length; i += 4) {
      if (wanted.every((channel, c) => data[i + c] === channel))
        [hash, pixels] = [(hash * 31 + i) | 0, pixels + 1];
    }
    return { hash, pixels };
  }, colour);

/** Cells are painted, and then in three other arrangements. */
export async function expectMoving(canvas) {
  const seen = new Set();
  const look = async () => {
    const { hash, pixels } = await picture(canvas);
    return (pixels > 0 ? seen.add(hash) : seen).size;
  };
  await expect.poll(look, { intervals: [70], timeout: 60_000 }).toBeGreaterThan(3);
}
