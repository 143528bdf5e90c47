import { msg, type Message } from '../text/message.ts';
import { readBlockRule } from './block-notation.ts';
import { readRangeRule } from './range-notation.ts';
import { readMarkedRule } from './marked/notation.ts';
import { readBuiltInRule } from './built-in/built-in.ts';
import type { Rule } from './rule.ts';

/**
 * Reads a rule string that has no spaces and no bounded grid. It gives null for another family's string, and refuses a
 * faulty one of its own. `quoted` is the string as messages should show it.
 */
export type Family = (text: string, quoted: string) => Rule | null;

/** The first to know a string reads it. */
export const FAMILIES: readonly Family[] = [readBuiltInRule, readMarkedRule, readBlockRule, readRangeRule];

/** Families that exist elsewhere, recognised only so that they can be refused by name. */
export const OTHER_FAMILIES: readonly (readonly [RegExp, Message])[] = [
  [/^MS?,?D?\d+[,;]/i, msg('a Margolus rule')],
  [/^B[\d-a-z]*\/?S.*\|/i, msg('an alternating rule')],
];
