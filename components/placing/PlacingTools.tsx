import { useId } from 'react';
import type { PasteMode } from '../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { classes } from '../ui/classes.ts';
import { INPUT } from '../ui/fields.tsx';
import { TimingButtons } from './TimingButtons.tsx';

/** The second row of the bar for a hovering pattern. */
export function PlacingTools() {
  const t = useTranslate();
  const store = useLifeStore();
  const id = useId();
  const pasteMode = useLife((state) => state.pasteMode);
  const modes: Record<PasteMode, string> = {
    or: t('Or: add its cells'),
    copy: t('Copy: replace the area'),
    xor: t('Xor: toggle cells'),
    and: t('And: keep shared cells'),
  };
  return (
    <div className="pt:flex pt:min-w-0 pt:basis-full pt:flex-wrap pt:items-center pt:justify-center pt:gap-x-1 pt:gap-y-1 pt:sm:gap-x-3 pt:pt-1">
      <TimingButtons />
      <div className="pt:flex pt:min-w-0 pt:items-center pt:gap-2 pt:max-sm:grow pt:max-sm:basis-18">
        <label htmlFor={id} className="pt:whitespace-nowrap pt:text-muted pt:max-sm:sr-only">
          {t('Paste mode')}
        </label>
        <select
          id={id}
          value={pasteMode}
          className={classes(INPUT, 'pt:truncate pt:pointer-fine:max-h-8 pt:max-sm:px-1')}
          onChange={(event) => store.setState({ pasteMode: event.target.value as PasteMode })}
        >
          {Object.entries(modes).map(([mode, label]) => (
            <option key={mode} value={mode}>
              {label}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
