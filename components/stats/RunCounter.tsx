import { RotateCcw } from 'lucide-react';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { NO_RUNS } from '../../hooks/store/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { Section } from './Section.tsx';

export function RunCounter() {
  const t = useTranslate();
  const store = useLifeStore();
  const runCounts = useLife((state) => state.runCounts);
  const counts = [
    [t('Died out'), runCounts.extinct],
    [t('Settled'), runCounts.stable],
    [t('Grew'), runCounts.growing],
  ] as const;
  return (
    <Section
      title={t('Runs so far')}
      action={
        <IconButton
          small
          icon={RotateCcw}
          label={t('Zero the counter')}
          tipAt="above-end"
          onClick={() => store.setState({ runCounts: NO_RUNS })}
        />
      }
    >
      <dl className="pt:grid pt:grid-cols-3 pt:gap-1.5 pt:text-center">
        {counts.map(([label, count]) => (
          <div
            key={label}
            className="pt:flex pt:flex-col-reverse pt:justify-end pt:rounded-lg pt:bg-sunken pt:px-1 pt:py-1.5"
          >
            <dt className="pt:text-xs pt:text-muted">{label}</dt>
            <dd className="pt:text-base pt:font-semibold">{count}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
