import { CircleAlert } from 'lucide-react';
import { useCallback } from 'react';
import { bornFromNothing, isBlockRule } from '../../domain/rules/index.ts';
import { soupWorld } from '../../domain/search/index.ts';
import { useSearch, useTranslate } from '../../hooks/react/index.ts';
import { PatternPicture, Pictures } from '../library/PatternPicture.tsx';
import { Button } from '../ui/Button.tsx';

const EXAMPLE_SOUP = 'petri1';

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
        {isBlockRule(rule) && !bornFromNothing(rule) && (
          <Button small onClick={onPortrait}>
            {t('What lives in this rule?')}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Stands in for the gallery until there is a soup to count. */
export function Welcome({ onPortrait }: { onPortrait: () => void }) {
  const t = useTranslate();
  const { rule, symmetry } = useSearch(({ choice }) => choice);
  const isPaused = useSearch(({ phase }) => phase === 'paused');
  const isRefused = useSearch(({ refusal }) => refusal !== null);
  const example = useCallback(() => soupWorld(rule, symmetry, EXAMPLE_SOUP), [rule, symmetry]);
  return (
    <div className="pt:m-auto pt:flex pt:max-w-140 pt:flex-col pt:items-center pt:gap-3 pt:p-6 pt:text-center">
      {isRefused ? (
        <Refused onPortrait={onPortrait} />
      ) : (
        <>
          <Pictures className="pt:mb-3 pt:w-[min(240px,32dvh)]">
            <PatternPicture world={example} playing={!isPaused} speed={30} className="pt:aspect-square" />
          </Pictures>
          <h2 className="pt:text-xl pt:font-semibold">{t('What comes out of random cells?')}</h2>
          <p className="pt:max-w-105 pt:text-balance pt:text-muted">
            {t(
              'A patch of random cells is called a soup. Petri runs soup after soup to its end, and collects the objects that are left. Most are common, and a few are very rare.',
            )}
          </p>
          <p role="status" className="pt:font-medium">
            {isPaused ? t('Press Start. Nothing is sent anywhere.') : t('Trying random soups…')}
          </p>
        </>
      )}
    </div>
  );
}
