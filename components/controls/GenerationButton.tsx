import { useState, type FormEvent } from 'react';
import { attempt, type Problem } from '../../domain/text/index.ts';
import { parseGeneration } from '../../domain/world/index.ts';
import { useFigure, useLifeStore, useThrottledLife, useTranslate } from '../../hooks/react/index.ts';
import { goTo } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { CAPTION } from '../ui/classes.ts';
import { TextField } from '../ui/fields.tsx';
import { Popover, useClosePopover } from '../ui/Popover.tsx';

function GoToForm() {
  const t = useTranslate();
  const store = useLifeStore();
  const close = useClosePopover();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const target = attempt(() => parseGeneration(text));
    if (!target.ok) return setProblem(target.error);
    goTo(store, target.value);
    close();
  };
  return (
    <form onSubmit={submit} className="pt:flex pt:items-start pt:gap-2">
      <TextField
        data-autofocus
        className="pt:flex-1"
        label={t('Go to generation')}
        placeholder={t('5206, 1e12 or 2^40')}
        value={text}
        error={problem && t(problem.text)}
        onChange={setText}
      />
      <Button variant="primary" type="submit" className="pt:mt-5">
        {t('Go')}
      </Button>
    </form>
  );
}

function Generation() {
  return useFigure(13)(useThrottledLife(({ world }) => world.generation));
}

export function GenerationButton() {
  const t = useTranslate();
  return (
    <Popover
      label={t('Go to generation')}
      trigger={
        <Button
          variant="quiet"
          aria-keyshortcuts="G"
          tip={t('Go to generation')}
          shortcut="G"
          className="pt:ml-1 pt:w-0 pt:max-w-40 pt:min-w-20 pt:grow pt:@max-md:px-2 pt:@md:min-w-40"
        >
          <span className="pt:flex pt:w-full pt:flex-col pt:text-left pt:leading-4">
            <span className={CAPTION}>{t('Generation')} </span>
            <span className="pt:truncate pt:font-semibold">
              <Generation />
            </span>
          </span>
        </Button>
      }
    >
      <GoToForm />
    </Popover>
  );
}
