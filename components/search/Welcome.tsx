import { useCallback } from 'react';
import { soupWorld } from '../../domain/search/index.ts';
import { useSearch, useTranslate } from '../../hooks/react/index.ts';
import { PatternPicture, Pictures } from '../library/PatternPicture.tsx';
import { Refused } from './Refused.tsx';

const EXAMPLE_SOUP = 'petri1';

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
