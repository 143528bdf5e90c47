import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

/** Lints a small project with Petri's own configuration. */
function lint(files) {
  const root = mkdtempSync(join(tmpdir(), 'petri-lint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ['.oxlintrc.json', '.ci/lint-folders.mjs']) cpSync(file, join(root, file));
  for (const layer of ['app', 'components', 'hooks', 'domain']) mkdirSync(join(root, layer));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), String(text));
  }
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  return spawnSync(process.execPath, [oxlint, '--format=unix'], { cwd: root, encoding: 'utf8' });
}

const using = (path) => `export type { Thing } from '${path}';`;

it('fails on a loop among folders, though no file is in one and only types or late imports close it', () => {
  const { status, stdout } = lint({
    'components/a/one.ts': using('../b/deep/other.ts'),
    'components/b/one.ts': `export const load = () => import('../c/other.ts');`,
    'components/c/one.ts': using('../a/other.ts'),
  });
  expect(stdout).toContain('components/a → components/b → components/c → components/a');
  expect(status).toBe(1);
});

it('fails on an import against the order, even without a loop', () => {
  const { status, stdout } = lint({
    'domain/rules/one.ts': using('../fate/other.ts'),
    'hooks/store/one.ts': using('../react/other.ts'),
  });
  expect(stdout).toContain('domain/rules may not import domain/fate');
  expect(stdout).toContain('hooks/store may not import hooks/react');
  expect(status).toBe(1);
});

it('fails on an import that reaches past the surface of another layer, unless it loads a chunk', () => {
  const { status, stdout } = lint({
    'app/web/one.ts': using('../../hooks/store/arena/other.ts'),
    'app/web/two.ts': `export const load = () => import('../../domain/fate/other.ts');`,
  });
  expect(stdout).toContain('Import this from hooks/store/index.ts.');
  expect(stdout).not.toContain('domain/fate');
  expect(status).toBe(1);
});

it('passes imports that run downward, a new folder, and those between a folder and its own subfolders', () => {
  const { status, stdout } = lint({
    'app/web/one.ts': using('../../domain/fate/index.ts'),
    'domain/new/one.ts': using('../fate/other.ts'),
    'domain/fate/one.ts': using('./plane/other.ts'),
    'domain/fate/plane/one.ts': using('../other.ts') + `\nexport * from '../../rules/other.ts';`,
  });
  expect(stdout).not.toContain('folders');
  expect(status).toBe(0);
});
