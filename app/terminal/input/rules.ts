// The rule files that `--rules` offers.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { requireInputSize, textOf } from '../../../domain/formats/index.ts';
import {
  fileAmong,
  finderOf,
  takeRuleFiles,
  type FindRule,
  type RuleFile,
} from '../../../domain/rules/index.ts';
import { causeOf, UsageError } from '../console/output.ts';

const EXTENSION = /\.rule$/i;

const offered: { name: string; path: string }[] = [];
const filesRead = new Map<string, RuleFile>();

/** Takes a folder of `.rule` files, or one such file. Only those that a pattern names are read. */
export function offerRules(place: string): void {
  const isFolder = statSync(place).isDirectory();
  const folder = isFolder ? place : dirname(place);
  const files = (isFolder ? readdirSync(place) : [basename(place)]).filter((file) => EXTENSION.test(file));
  if (!isFolder && files.length === 0) throw new UsageError('This is neither a folder nor a .rule file.');
  offered.push(...files.map((file) => ({ name: file.replace(EXTENSION, ''), path: join(folder, file) })));
}

function ruleFileAt(path: string): RuleFile {
  try {
    requireInputSize(statSync(path).size);
    const [file] = takeRuleFiles(textOf(readFileSync(path))).files;
    if (!file) throw new UsageError('A rule file must have a line that starts with @RULE and its name.');
    return { ...file, path };
  } catch (error) {
    throw new UsageError(`${path}: ${causeOf(error)}`);
  }
}

export const findRule: FindRule = finderOf((name) => {
  const path = fileAmong(offered, name)?.path;
  if (path && !filesRead.has(path)) filesRead.set(path, ruleFileAt(path));
  return path ? filesRead.get(path) : undefined;
});
