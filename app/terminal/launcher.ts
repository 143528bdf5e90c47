#!/usr/bin/env node
// Compiling the command takes longer than many runs do, so the build leaves V8's compiled code beside each part.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

type Part = (require: (name: string) => unknown, exports: object) => void;

const loaded = new Map<string, { script: Script; exports: object }>();

/** Compiled code suits only the Node that made it. Any other compiles the source. */
const cacheOf = (file: string) => `${file}.${process.version}-${process.platform}-${process.arch}`;

/** These are slow to load, and most runs never use them, so they are loaded when first touched. */
const LOADED_ON_USE = /^node:(child_process|worker_threads)$|\/fflate-/;

function required(name: string, from: string): object {
  const loadNow = () => (name.startsWith('.') ? load(join(dirname(from), name)) : (require(name) as object));
  return LOADED_ON_USE.test(name)
    ? new Proxy({}, { get: (_, key) => Reflect.get(loadNow(), key) as unknown })
    : loadNow();
}

function load(file: string): object {
  const known = loaded.get(file);
  if (known) return known.exports;
  const script = new Script(`(function (require, exports) {${readFileSync(file, 'utf8')}\n})`, {
    filename: file,
    cachedData: existsSync(cacheOf(file)) ? readFileSync(cacheOf(file)) : undefined,
  });
  const exports = {};
  loaded.set(file, { script, exports });
  const part = script.runInThisContext() as Part;
  part((name) => required(name, file), exports);
  return exports;
}

/** V8 compiles a function when it is first called, so the build calls this after a run. */
export function saveCompiledCode(): void {
  for (const [file, { script }] of loaded) writeFileSync(cacheOf(file), script.createCachedData());
}

load(join(__dirname, 'commands.cjs'));
