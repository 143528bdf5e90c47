import { Download } from 'lucide-react';
import { seriesAsCsv } from '../../domain/view/index.ts';
import { useFigure, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { PopulationPlot, useTimeAxis } from './PopulationPlot.tsx';
import { Section } from './Section.tsx';

export function PopulationChart() {
  const t = useTranslate();
  const figure = useFigure(9);
  const store = useLifeStore();
  const axis = useTimeAxis();
  const exportCsv = () => {
    const { series, doc } = store.getState();
    if (series) download(`${doc.name ?? 'petri'} population`, 'csv', seriesAsCsv(series, axis.edge));
  };
  const [first, last, peak] = [figure(axis.first), figure(axis.edge), figure(axis.peak)];
  return (
    <Section
      title={t('Population over time')}
      action={
        <IconButton small icon={Download} label={t('Export as CSV')} tipAt="above-end" onClick={exportCsv} />
      }
    >
      <div
        role="img"
        aria-label={t('A chart of the population from generation {first} to {last}. Its peak is {peak}.', {
          first,
          last,
          peak,
        })}
      >
        <div className="pt:relative pt:h-18">
          <PopulationPlot axis={axis} />
        </div>
        <div className="pt:mt-2 pt:flex pt:justify-between pt:text-xs pt:text-muted">
          <span>{first}</span>
          <span>{t('peak {peak}', { peak })}</span>
          <span>{last}</span>
        </div>
      </div>
    </Section>
  );
}
