import { msg, type Message } from '../text/message.ts';
import { RULE_ALIASES } from './aliases.ts';
import { NAMED_RULES, nameKey, type NamedRule, type RuleFamily } from './named.ts';

const FAMILY_TITLES: Readonly<Record<RuleFamily, Message>> = {
  life: msg('Life-like'),
  generations: msg('With dying states'),
  marked: msg('With trails and marks'),
  machines: msg('Circuits and machines'),
  range: msg('Larger than Life'),
  lattices: msg('Hexagons and triangles'),
};

export interface RuleGroup {
  readonly title: Message;
  readonly rules: readonly NamedRule[];
}

export const RULE_GROUPS: readonly RuleGroup[] = /* @__PURE__ */ Object.entries(FAMILY_TITLES).map(
  ([family, title]) => ({
    title,
    rules: NAMED_RULES.filter((rule) => (rule.family ?? 'life') === family),
  }),
);

/**
 * The rules whose name, string or group has this text in it, from the groups and from those too obscure for the menu.
 * Names that begin with it come first.
 */
export function searchRules(
  query: string,
  groups: readonly RuleGroup[],
  say: (text: Message) => string,
): NamedRule[] {
  const wanted = nameKey(query);
  const known = [
    ...groups.flatMap(({ title, rules }) => rules.map((rule) => ({ rule, group: say(title) }))),
    ...Object.entries(RULE_ALIASES).map(([name, notation]) => ({ rule: { name, notation }, group: '' })),
  ];
  const rankOf = ({ rule, group }: (typeof known)[number]) =>
    [
      nameKey(rule.name).startsWith(wanted),
      nameKey(rule.name).includes(wanted),
      nameKey(rule.notation).includes(wanted) || nameKey(group).includes(wanted),
    ].indexOf(true);
  return known
    .filter((entry) => wanted && rankOf(entry) >= 0)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(({ rule }) => rule);
}
