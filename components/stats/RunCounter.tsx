import { useLife, useTranslate } from '../../hooks/react/index.ts';
import { Section } from './Section.tsx';

export function RunCounter() {
  const t = useTranslate();
  const runCounts = useLife((state) => state.runCounts);
  const counts = [
    [t('Died out'), runCounts.extinct],
    [t('Settled'), runCounts.stable],
    [t('Grew'), runCounts.growing],
  ] as const;
  return (
    <Section title={t('Runs so far')}>
      <dl className="pt:flex pt:flex-wrap pt:justify-between pt:gap-x-1.5 pt:text-xs">
        {counts.map(([label, count]) => (
          <div key={label} className="pt:flex pt:gap-1">
            <dt className="pt:text-muted">{label}</dt>
            <dd className="pt:font-medium">{count}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
