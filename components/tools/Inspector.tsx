import { useLife, useTranslate } from '../../hooks/react/index.ts';
import { BETWEEN_BUTTONS, classes, COVERING } from '../ui/classes.ts';
import { Reasoning } from './Reasoning.tsx';

/** The neighbours of the inspected cell, and why it will live or die. */
export function Inspector() {
  const t = useTranslate();
  const active = useLife(({ tool }) => tool === 'inspect');
  const at = useLife((state) => state.inspected);
  const running = useLife((state) => state.running);
  if (!active) return null;
  return (
    <div
      role="status"
      aria-label={t('Inspect a cell')}
      aria-live={running ? 'off' : 'polite'}
      // As tall before the first choice as after it, or the board would move under the pointer to make room.
      className={classes(
        COVERING,
        BETWEEN_BUTTONS,
        'pt:flex pt:min-h-20 pt:@max-sm:min-h-24 pt:max-w-full pt:items-center pt:gap-2 pt:px-3 pt:py-2',
      )}
    >
      {at ? <Reasoning at={at} /> : t('Choose a cell to see why it will live or die.')}
    </div>
  );
}
