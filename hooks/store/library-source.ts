import { aboutOf, documentOfEntry } from '../../domain/document/index.ts';
import { readPatternText, type Pattern, type ReadOptions } from '../../domain/formats/index.ts';
import { findEntry } from '../../domain/patterns/index.ts';
import { ruleOf } from '../../domain/rules/index.ts';
import { excerpt, msg, problem, Refusal, unwrap, type Problem } from '../../domain/text/index.ts';

/** A library pattern, with its top-left corner at the origin. `unread` says why the id is no pattern itself. */
export function readEntry(id: string, unread: Problem, options: ReadOptions): Pattern {
  const entry = findEntry(id);
  if (!entry) {
    const text = msg('The library has no pattern called “{name}”, nor can it be read as one. {cause}', {
      name: excerpt(id),
      cause: unread.text,
    });
    throw new Refusal({ ...unread, ...problem(text) });
  }
  const rule = options.rule ?? (entry.rule ? ruleOf(entry.rule) : undefined);
  const pattern = unwrap(readPatternText(entry.cells, { ...options, rule }));
  return { ...pattern, ...aboutOf(documentOfEntry(entry, pattern.world)) };
}
