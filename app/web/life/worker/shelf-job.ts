import { documentOf } from '../../../../domain/document/index.ts';
import { contentsOfCollection, readContents, type NamedBytes } from '../../../../domain/formats/index.ts';
import { missingRuleIn, type RuleFile } from '../../../../domain/rules/index.ts';
import { attempt, excerpt, msg, refuse } from '../../../../domain/text/index.ts';
import { population } from '../../../../domain/world/index.ts';
import type { JobContext } from '../../../../hooks/workers/index.ts';
import { candidatesIn, type Candidate } from './choices.ts';

/** What a shelf lists of a pattern, as docs/library.md states it. */
export interface ShelfEntry {
  readonly path: string;
  readonly name: string;
  readonly author?: string;
  readonly about?: string;
  readonly rule?: string;
  readonly population?: string;
  /** Long, or under a rule from a file, so that it is read only in the worker, and only once it is chosen. */
  readonly isSlow?: boolean;
}

export interface ShelfContents {
  readonly patterns: readonly { readonly entry: ShelfEntry; readonly text: string }[];
  readonly ruleFiles: readonly RuleFile[];
  /** The paths of the files that cannot be read. */
  readonly unread: readonly string[];
}

const LONGEST_QUICK = 2 ** 17;
const LONGEST_ABOUT = 300;
const LONGEST_NAME = 120;

const stemOf = (path: string) => path.replace(/(?:_10[56])?\.\w+(?:\.gz)?$/i, '');

/** Rule files are not compiled here: Golly's would take a minute. Undefined if it is no pattern. */
function entryOf(
  { path = '', name, text }: Candidate,
  ruleFiles: readonly RuleFile[],
): ShelfEntry | undefined {
  const fileName = stemOf(path).replace(/^.*\//, '');
  const unread = { path, name: excerpt(name || fileName, LONGEST_NAME), isSlow: true };
  if (text.length > LONGEST_QUICK) return unread;
  const read = attempt(() => readContents({ patterns: [{ text }], ruleFiles: [] }));
  const missing = read.ok ? undefined : missingRuleIn(read.error);
  if (!read.ok) return missing ? { ...unread, rule: excerpt(missing) } : undefined;
  const { world, author, comments } = read.value;
  // A task's comments hold its hints and its praise.
  const about =
    documentOf(read.value).task?.prompt ??
    comments.filter((line) => !/^\s*(?:https?:|www\.)\S*\s*$/.test(line)).join(' ');
  return {
    path,
    // Many files give their own file's name, extension and all, as the pattern's.
    name: excerpt(read.value.name?.replace(/\.(?:rle|cells|lif)$/i, '') || fileName, LONGEST_NAME),
    author: author && excerpt(author, LONGEST_NAME),
    about: excerpt(about, LONGEST_ABOUT) || undefined,
    rule: excerpt(world.rule.notation),
    population: String(population(world)),
    // A file may take the place of a rule that Petri has built in.
    isSlow:
      ruleFiles.some((file) => file.name.toLowerCase() === world.rule.notation.toLowerCase()) || undefined,
  };
}

const isRle = (path = '') => /\.rle(?:\.gz)?$/i.test(path);

/** Reads a collection. A file that only repeats an RLE file of its name in another format is left out. */
export async function shelve(
  files: readonly NamedBytes[],
  context: JobContext<number>,
): Promise<ShelfContents> {
  const candidates: Candidate[] = [];
  const ruleFiles: RuleFile[] = [];
  const unread: string[] = [];
  for (const contents of contentsOfCollection(files)) {
    if (typeof contents === 'string') unread.push(contents);
    else {
      for (const candidate of candidatesIn(contents.patterns)) candidates.push(candidate);
      for (const file of contents.ruleFiles) ruleFiles.push(file);
    }
    await context.yieldToOtherJobs();
  }

  const read: ShelfContents['patterns'][number][] = [];
  for (const [i, candidate] of candidates.entries()) {
    const entry = entryOf(candidate, ruleFiles);
    if (entry) read.push({ entry, text: candidate.text });
    else unread.push(candidate.path ?? '');
    if (i % 100 === 0) context.report(i / candidates.length);
    await context.yieldToOtherJobs();
  }
  if (read.length === 0) refuse(msg('It holds no pattern that Petri can read.'));

  const keyOf = ({ path, population: cells }: ShelfEntry) => cells && `${cells} ${stemOf(path)}`;
  const inRle = new Set(read.flatMap(({ entry }) => (isRle(entry.path) && keyOf(entry)) || []));
  const patterns = read.filter(({ entry }) => isRle(entry.path) || !inRle.has(keyOf(entry) ?? ''));
  return { patterns, ruleFiles, unread };
}
