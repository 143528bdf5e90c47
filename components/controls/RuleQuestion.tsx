import { nameOfRule, type Rule } from '../../domain/rules/index.ts';
import { excerpt } from '../../domain/text/index.ts';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { Question } from '../ui/fields.tsx';

interface RuleQuestionProps {
  rule: Rule;
  deleted: bigint;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asked before the board takes a rule that lacks the states of some of its cells. */
export function RuleQuestion({ rule: { notation }, deleted, onConfirm, onCancel }: RuleQuestionProps) {
  const t = useTranslate();
  const text = t(
    '{count} {count|cell|cells} would be deleted, because {rule} lacks {count|its state|their states}.',
    {
      count: deleted,
      rule: excerpt(nameOfRule(notation) ?? notation),
    },
  );
  return (
    <Question text={text}>
      <Button small onClick={onConfirm}>
        {t('Delete and switch')}
      </Button>
      <Button small onClick={onCancel}>
        {t('Cancel')}
      </Button>
    </Question>
  );
}
