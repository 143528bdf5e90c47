import { setCacheLimit } from '../../../domain/engine/index.ts';
import type { Rule } from '../../../domain/rules/index.ts';
import { excerpt } from '../../../domain/text/index.ts';
import { ruleAndTopologyOf, type Topology } from '../../../domain/world/index.ts';
import { causeOf, UsageError } from '../console/output.ts';
import { findRule, offerRules } from './rules.ts';

/** Does some work, and puts a flag or a file's name before the cause if it fails. */
export function labelErrors<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(`${subject}: ${causeOf(error)}`);
  }
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
  throw new UsageError(`${flag} must be a whole number from ${least} to ${most}, not “${excerpt(text)}”.`);
}

/** Also reads `1e6` and `1,000,000`. */
export function largeCount(flag: string, text: string, least: number, most: number): number {
  const digits = /^\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  const written = /^\d+(\.\d+)?e\d+$/i.test(digits) ? String(Number(digits)) : digits;
  return wholeNumber(flag, written, least, most);
}

/** How many seeds `randomWorld` has. */
export const SEEDS = 2 ** 32;
const MOST_EFFORT = 4096;

export function effortOf(text: string): number {
  const effort = Number(text);
  if (effort > 0 && effort <= MOST_EFFORT) return effort;
  throw new UsageError(`--effort must be a number above 0 and up to ${MOST_EFFORT}, not “${excerpt(text)}”.`);
}

/** What `--rule` asks for, if anything. */
export const ruleOption = (text?: string): { rule?: Rule; topology?: Topology } =>
  text === undefined ? {} : labelErrors('--rule', () => ruleAndTopologyOf(text, findRule));

export function offerRulesIn(places: readonly string[] = []): void {
  for (const place of places) labelErrors(`--rules ${place}`, () => offerRules(place));
}

export const threadCount = (text: string): number => wholeNumber('--threads', text, 1, 1024);

export const limitCache = (mebibytes: string): void =>
  setCacheLimit(wholeNumber('--cache', mebibytes, 4, 2048) * 2 ** 20);

/** Reads `0.35`, `0,35` or `35%`. */
export function densityOf(text: string): number {
  const [, digits, percent] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const density = Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  if (density <= 1) return density;
  throw new UsageError(
    `The density must be from 0 to 1, or a percentage such as 35%, not “${excerpt(text)}”.`,
  );
}

/** Reads `1,1 2,1`, also with brackets or semicolons. */
export function positionsOf(text: string): { x: bigint; y: bigint }[] {
  const pairs = text.replace(/[()[\];"']/g, ' ').replace(/(\d)\s*,\s*(?=-?\d)/g, '$1,');
  return pairs
    .split(/\s+/)
    .filter((word) => word && word !== ',')
    .flatMap((word) => {
      if (!/^(?:-?\d+,-?\d+(?:,|$))+$/.test(word)) {
        throw new UsageError(
          `“${excerpt(word)}” is not a cell. Write each as x,y with spaces between, like 1,1 2,1 3,1.`,
        );
      }
      return Array.from(word.matchAll(/(-?\d+),(-?\d+)/g), ([, x, y]) => ({ x: BigInt(x!), y: BigInt(y!) }));
    });
}
