import { ENDINGS, type Ending, type Task } from '../../domain/tasks/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { setAnswer } from '../../hooks/store/index.ts';
import { TextField } from '../ui/fields.tsx';
import { Options } from './Options.tsx';

/** Where the player makes a prediction or, for the next generation, sees how far it has come. */
export function Prediction({ task }: { task: Task }) {
  const t = useTranslate();
  const store = useLifeStore();
  const { ending, lifespan, next = [] } = useLife(({ doc }) => doc.answer) ?? {};
  if (task.goal?.kind === 'next') {
    return (
      <p className="pt:text-[13px] pt:text-muted">
        {t('Choose cells to mark them. Marked: {count}.', { count: next.length })}
      </p>
    );
  }
  if (task.goal?.kind === 'lifespan') {
    const type = (text: string) => {
      const digits = text.replace(/\D/g, '').slice(0, 15);
      setAnswer(store, { lifespan: digits ? Number(digits) : undefined });
    };
    return (
      <TextField
        label={t('Your prediction')}
        inputMode="numeric"
        className="pt:w-36"
        value={String(lifespan ?? '')}
        onChange={type}
      />
    );
  }
  const names: Record<Ending, string> = {
    dies: t('Dies out'),
    still: t('Stands still'),
    oscillates: t('Oscillates'),
    travels: t('Travels'),
    grows: t('Grows for ever'),
  };
  return (
    <Options
      label={t('Your prediction')}
      names={ENDINGS.map((kind) => names[kind])}
      chosen={ending && ENDINGS.indexOf(ending)}
      onChoose={(index) => setAnswer(store, { ending: ENDINGS[index] })}
    />
  );
}
