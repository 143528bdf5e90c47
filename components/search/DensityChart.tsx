import type { DensitySample } from '../../domain/search/index.ts';
import { msg } from '../../domain/text/index.ts';
import { useLanguage, useTranslate } from '../../hooks/react/index.ts';
import { CAPTION, classes } from '../ui/classes.ts';

/** How a soup can end, with the colour that stands for it in charts. */
export const ENDINGS = [
  { ending: 'settled', label: msg('Settle'), colour: 'pt:bg-accent' },
  { ending: 'growing', label: msg('Grow'), colour: 'pt:bg-[light-dark(#e08a1e,#f5b14c)]' },
  { ending: 'extinct', label: msg('Die out'), colour: 'pt:bg-edge' },
  { ending: 'unknown', label: msg('Undecided'), colour: 'pt:bg-ink' },
] as const;

export type EndingCounts = Readonly<Record<(typeof ENDINGS)[number]['ending'], number>>;

/** The share of soups with each ending, as one stacked bar for each density. */
export function DensityChart({ samples }: { samples: readonly DensitySample[] }) {
  const t = useTranslate();
  const { code } = useLanguage();
  const percent = (share: number) => share.toLocaleString(code, { style: 'percent' });
  const total = (field: keyof EndingCounts | 'soups') =>
    samples.reduce((sum, sample) => sum + sample[field], 0);
  const endings = ENDINGS.filter(({ ending }) => ending !== 'unknown' || total(ending) > 0);
  const inWords = (sample: DensitySample) =>
    t('At a density of {density}: {shares}', {
      density: percent(sample.density),
      shares: endings
        .map(({ ending, label }) => `${t(label)} ${percent(sample[ending] / sample.soups)}`)
        .join(', '),
    });
  return (
    <figure className="pt:flex pt:flex-col pt:gap-2">
      <ul className="pt:flex pt:flex-wrap pt:gap-x-4 pt:text-[13px]">
        {endings.map(({ ending, label, colour }) => (
          <li key={ending} className="pt:flex pt:items-center pt:gap-1.5">
            <span className={classes('pt:size-2.5 pt:rounded-full', colour)} />
            {t(label)}{' '}
            <span className="pt:min-w-9 pt:font-semibold">{percent(total(ending) / total('soups'))}</span>
          </li>
        ))}
      </ul>
      <div className="pt:flex pt:gap-1 pt:sm:gap-2">
        {samples.map((sample) => (
          <div
            key={sample.density}
            role="img"
            aria-label={inWords(sample)}
            title={inWords(sample)}
            className="pt:min-w-0 pt:flex-1"
          >
            <div className="pt:flex pt:h-32 pt:flex-col-reverse pt:overflow-hidden pt:rounded-md">
              {ENDINGS.map(({ ending, colour }) => (
                <div
                  key={ending}
                  className={classes('pt:transition-[flex-grow] pt:duration-200', colour)}
                  style={{ flexGrow: (100 * sample[ending]) / sample.soups }}
                />
              ))}
            </div>
            <div className="pt:mt-1 pt:text-center pt:text-[11px] pt:whitespace-nowrap pt:text-muted">
              {percent(sample.density)}
            </div>
          </div>
        ))}
      </div>
      <figcaption className={classes(CAPTION, 'pt:text-center')}>
        {t('Share of live cells in a 16×16 soup')}
      </figcaption>
    </figure>
  );
}
