import { msg, type Message } from '../text/message.ts';
import type { Problem } from '../text/problem.ts';

/** A name must be able to stand in an RLE header, and to be a file's name. */
export const isRuleName = (name: string): boolean =>
  /^[^\s\p{Cc}:/\\=#]{1,250}$/u.test(name) && !/^[,;$!]|[,;$!]$/.test(name);

export const missingRule = (rule: string): Message =>
  msg(
    '“{rule}” is not a rule that Petri knows. Write one like B3/S23, or supply the rule file {rule}.rule, whose text can follow the “!” of an RLE.',
    { rule },
  );

function nameIn({ template, values = {} }: Message): string | undefined {
  if (template === missingRule('').template) return values.rule as string;
  const inner = Object.values(values).find((value) => typeof value === 'object');
  return inner && nameIn(inner);
}

/** The name of the rule whose file would put this problem right, if any would. */
export const missingRuleIn = (problem: Problem): string | undefined => nameIn(problem.text);
