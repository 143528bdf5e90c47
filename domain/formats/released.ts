// Two kinds of rule meant something else to release 0.1.0. What it stored is respelled, so that it runs as it did.
import { fromReleasedNotation } from '../rules/block/notation.ts';
import { fromReleasedFile } from '../rules/files/rule-file.ts';

/** For a rule string that may end in a bounded grid. */
export const fromReleasedRuleString = (text: string): string => text.replace(/^[^:]*/, fromReleasedNotation);

/** For RLE as that release wrote it, which has no comments. */
export const fromReleasedRle = (text: string): string =>
  text
    .replace(/(?<=^x = \d+, y = \d+, rule = )\S+/m, fromReleasedRuleString)
    .replace(/^@RULE[^]*/m, fromReleasedFile);
