import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { expect, expectMoving, test } from './support/host.ts';
import { CHECKOUT, run } from './support/pack.ts';
import { measureBoard } from './support/size.ts';
import { CEILINGS } from '../support/ceilings.ts';

const installed = (host) => join(host, 'node_modules/petri-life');

function filesIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** Writes each of the manual's TypeScript examples to a file, and gives their names. */
function writeExamples(host) {
  mkdirSync(join(host, 'examples'), { recursive: true });
  const pages = ['embedding', 'functions', 'library', 'sweeps', 'guides/experiment'].map((name) =>
    readFileSync(join(CHECKOUT, `docs/${name}.md`), 'utf8'),
  );
  const blocks = pages.join('\n').matchAll(/^```(tsx?)\n(.*?)^```/gms);
  return [...blocks].map(([, extension, code], i) => {
    writeFileSync(join(host, `examples/${i}.${extension}`), code);
    return `examples/${i}.${extension}`;
  });
}

test('one tag shows a moving glider in development', async ({ page, development }) => {
  await page.goto(development);
  await expectMoving(page.getByRole('application'));
});

test('one tag shows a moving glider in production, from one script and its worker', async ({
  page,
  production,
}) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.goto(production);
  await expectMoving(page.getByRole('application'));
  // The bundler may put a few helpers of its own in a file apart.
  expect(scripts.filter((url) => !url.includes('rolldown-runtime'))).toHaveLength(2);
  expect(page.workers()).toHaveLength(1);
});

test('every component renders on a server and hydrates without a warning', async ({
  page,
  host,
  development,
}) => {
  const { stdout, stderr } = spawnSync(process.execPath, ['--no-warnings', 'server.js'], {
    cwd: host,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout).toContain('<canvas');
  await page.goto(`${development}/stage/`);
  await page.waitForFunction(() => window.hydrate);
  await page.evaluate((html) => hydrate(html, workbench({ autoPlay: true })), stdout.trim());
  await expectMoving(page.getByRole('application').first());
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(/c\/4/);
});

for (const [module, moduleResolution] of [
  ['esnext', 'bundler'],
  ['nodenext', 'nodenext'],
]) {
  test(`the manual’s examples and our types compile under ${moduleResolution}`, ({ host }) => {
    const files = writeExamples(host);
    expect(files.length).toBeGreaterThan(3);
    const compilerOptions = { module, moduleResolution, target: 'es2022', jsx: 'react-jsx', strict: true };
    const config = join(host, 'examples.json');
    // Vite's types declare stylesheets, as any app's do.
    const types = ['vite/client', 'node'];
    writeFileSync(config, JSON.stringify({ files, compilerOptions: { ...compilerOptions, types } }));
    expect(run(`npx tsc --noEmit -p "${config}"`, CHECKOUT)).toBe('');
  });
}

test('npx petri runs', ({ host }) => {
  writeFileSync(join(host, 'r.rle'), 'b2o$2o$bo!');
  expect(JSON.parse(run('npx petri run r.rle --generations 1103 --json', host)).population).toBe('116');
});

test.describe('the package itself', () => {
  test.skip(({ react }) => react !== '19', 'React plays no part');

  test('the engine works in plain Node, without React', ({ host }) => {
    const alone = join(process.env.PETRI_SCRATCH, 'node');
    mkdirSync(alone, { recursive: true });
    writeFileSync(join(alone, 'package.json'), '{"type": "module"}');
    run(
      `npm install --prefer-offline --omit=peer --install-links --ignore-scripts "${installed(host)}"`,
      alone,
    );
    expect(readdirSync(join(alone, 'node_modules'))).not.toContain('react');
    writeFileSync(
      join(alone, 'main.js'),
      `import { advance, fateOf, population, readPattern } from 'petri-life/engine';
      import { libraryPattern } from 'petri-life/patterns';
      const { world } = readPattern('b2o$2o$bo!').value;
      console.log(population(advance(world, 2n ** 40n)) + ' ' + fateOf(world).verdict.since);
      console.log(libraryPattern('cribbage').name);`,
    );
    expect(run('node main.js', alone).trim()).toBe('116 1103\nCribbage');
  });

  test('every link in the README and the manual leads to a file of the package', ({ host }) => {
    const docs = readdirSync(join(installed(host), 'docs'), { recursive: true, encoding: 'utf8' }).filter(
      (name) => name.endsWith('.md'),
    );
    const targets = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
      const path = join(installed(host), page);
      const links = readFileSync(path, 'utf8').matchAll(/\]\((?!https?:)([^)#\s]+)/g);
      return [...links].map(([, link]) => join(dirname(path), link));
    });
    expect(targets).toContain(join(installed(host), 'docs/embedding.md'));
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });

  test('publint finds nothing', ({ host }) => {
    expect(run(`npx publint --strict --pack false "${installed(host)}"`, CHECKOUT)).toContain('All good');
  });

  test('the types name no worker, kernel or internal field', ({ host }) => {
    const types = filesIn(join(installed(host), 'dist/types'), '.d.ts');
    expect(types.filter((text) => /\?worker|\.wasm|@internal/.test(text))).toEqual([]);
  });

  test('the library imports each of its dependencies, and server components get it marked for the client', ({
    host,
  }) => {
    const library = join(installed(host), 'dist/library');
    const imports = filesIn(library, '.js').flatMap(
      (text) => text.match(/(?<=^import .* from ")(@[^/]+\/)?[^./"]+/gm) ?? [],
    );
    const packages = new Set(imports.filter((name) => !(name in manifest.peerDependencies)));
    expect(packages).toEqual(new Set(Object.keys(manifest.dependencies)));
    const resolve = `console.log(import.meta.resolve('petri-life'))`;
    const entry = run(`node --conditions react-server --input-type module -e "${resolve}"`, host).trim();
    expect(readFileSync(new URL(entry), 'utf8')).toBe(
      `"use client";\n${readFileSync(join(library, 'index.js'), 'utf8')}`,
    );
  });

  test('Board is within its ceiling, its JavaScript and the styles together', async ({ host }) => {
    const { script, styles } = await measureBoard(installed(host));
    expect(script + styles).toBeLessThanOrEqual(CEILINGS.board);
  });
});
