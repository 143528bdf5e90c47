import { Microscope } from 'lucide-react';
import { useState } from 'react';
import {
  nameOfRule,
  RULE_GROUPS,
  searchRules,
  type NamedRule,
  type Rule,
  type RuleFamily,
} from '../../domain/rules/index.ts';
import { msg } from '../../domain/text/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import { useClosePopover } from '../ui/Popover.tsx';

interface RuleMenuProps {
  rule: Rule;
  /** The names of the user's own rule files. */
  own?: readonly string[];
  /** Lists only these families. */
  families?: readonly RuleFamily[];
  onChoose: (notation: string) => void;
}

const stringBeside = ({ name, notation }: NamedRule) => (name === notation ? '' : notation);

function Found({ rules, onChoose }: { rules: readonly NamedRule[]; onChoose: (notation: string) => void }) {
  const t = useTranslate();
  if (rules.length === 0) {
    return (
      <p role="status" className="pt:text-[13px] pt:text-muted">
        {t('No rule has that name. Type its rule string below.')}
      </p>
    );
  }
  return (
    <ul
      aria-label={t('Rules found')}
      className="pt:max-h-44 pt:shrink-0 pt:overflow-y-auto pt:rounded-lg pt:border pt:p-1"
    >
      {rules.map((found) => (
        <li key={`${found.name} ${found.notation}`}>
          <button
            type="button"
            className="pt:block pt:h-8 pt:w-full pt:truncate pt:rounded-md pt:px-2 pt:text-left pt:-outline-offset-2 pt:hover:bg-sunken pt:pointer-coarse:h-11"
            onClick={() => onChoose(found.notation)}
          >
            {found.name} <span className="pt:text-muted">{stringBeside(found)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A short list of rules by family, and a search that also knows the less famous ones. */
export function RuleMenu({ rule, own = [], families, onChoose }: RuleMenuProps) {
  const t = useTranslate();
  const [query, setQuery] = useState('');
  const groups = [
    { title: msg('My rules'), rules: own.map((name) => ({ name, notation: name })) },
    ...RULE_GROUPS.filter(({ rules }) => families?.includes(rules[0]?.family ?? 'life') ?? true),
  ];
  const options = groups.flatMap(({ title, rules }) =>
    rules.map((named) => ({
      value: named.notation,
      label: [named.name, stringBeside(named)].filter(Boolean).join(' · '),
      group: t(title),
    })),
  );
  const isListed = options.some(({ value }) => value === rule.notation);
  const unlisted = isListed
    ? []
    : [{ value: rule.notation, label: nameOfRule(rule.notation) ?? t('Custom') }];
  const found = searchRules(query, groups, t);
  return (
    <>
      <div className="pt:grid pt:grid-cols-[3fr_2fr] pt:items-end pt:gap-2">
        <Select
          waitsForEnter
          label={t('Named rules')}
          value={rule.notation}
          options={[...options, ...unlisted]}
          onChange={onChoose}
        />
        <TextField
          type="search"
          label={t('Find a rule')}
          value={query}
          onChange={setQuery}
          onKeyDown={({ key }) => key === 'Enter' && found[0] && onChoose(found[0].notation)}
        />
      </div>
      {query.trim() && <Found rules={found} onChoose={onChoose} />}
    </>
  );
}

/** For a rule's popover, which it closes to make way for the portrait. */
export function PortraitButton({ onShow }: { onShow: () => void }) {
  const t = useTranslate();
  const close = useClosePopover();
  const show = () => {
    close();
    onShow();
  };
  return (
    <Button icon={Microscope} aria-haspopup="dialog" onClick={show}>
      {t('What lives in this rule?')}
    </Button>
  );
}
