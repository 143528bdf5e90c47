import { CircleAlert } from 'lucide-react';
import { useSearch, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { lifeLikeRuleOf } from '../../domain/rules/index.ts';

/** Says why the search cannot go on, and what to try. */
export function Refused({ onPortrait }: { onPortrait: () => void }) {
  const t = useTranslate();
  const refusal = useSearch((state) => state.refusal);
  const { rule } = useSearch(({ choice }) => choice);
  if (!refusal) return null;
  return (
    <div className="pt:flex pt:max-w-140 pt:items-start pt:gap-2.5 pt:rounded-xl pt:border pt:bg-raised pt:p-3.5 pt:text-left">
      <CircleAlert size={18} aria-hidden className="pt:mt-px pt:text-danger" />
      <div className="pt:flex pt:min-w-0 pt:flex-col pt:items-start pt:gap-2.5">
        <p role="alert" className="pt:wrap-anywhere">
          {t(refusal.text)}
        </p>
        {lifeLikeRuleOf(rule) && (
          <Button small onClick={onPortrait}>
            {t('What lives in this rule?')}
          </Button>
        )}
      </div>
    </div>
  );
}
