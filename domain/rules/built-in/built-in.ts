import { nameKey } from '../named.ts';
import type { TreeRule } from '../tree/tree.ts';
import { constructorRule } from './constructors.ts';
import { nextHutton } from './hutton.ts';
import { langtonsAnt } from './langtons-ant.ts';
import { nextJvN, nextNobili } from './von-neumann.ts';
import { wireWorld } from './wireworld.ts';

/** By their names without capitals or punctuation. Each is compiled when it is first used. */
const BUILT_IN = new Map<string, () => TreeRule>([
  ['wireworld', wireWorld],
  ['langtonsant', langtonsAnt],
  ['jvn29', () => constructorRule('JvN29', 29, nextJvN)],
  ['nobili32', () => constructorRule('Nobili32', 32, nextNobili)],
  ['hutton32', () => constructorRule('Hutton32', 32, nextHutton, true)],
]);

const compiled = new Map<string, TreeRule>();

export function readBuiltInRule(text: string): TreeRule | null {
  const name = nameKey(text);
  const compile = BUILT_IN.get(name);
  if (!compile) return null;
  if (!compiled.has(name)) compiled.set(name, compile());
  return compiled.get(name)!;
}
