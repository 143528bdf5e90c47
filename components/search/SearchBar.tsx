import { Pause, Play, Scale } from 'lucide-react';
import { nameOfRule } from '../../domain/rules/index.ts';
import { useFigure, useSearch, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { CAPTION, classes } from '../ui/classes.ts';
import { Popover } from '../ui/Popover.tsx';
import { CoresButton, RuleForm } from './SearchSettings.tsx';

function StartButton() {
  const t = useTranslate();
  const isPaused = useSearch(({ phase }) => phase === 'paused');
  const hasSoups = useSearch(({ haul }) => Boolean(haul?.soups));
  const toggle = useSearch(({ start, pause }) => (isPaused ? start : pause));
  return (
    <Button
      variant="primary"
      icon={isPaused ? Play : Pause}
      className="pt:min-w-26"
      onClick={() => void toggle()}
    >
      {!isPaused ? t('Pause') : hasSoups ? t('Resume') : t('Start')}
    </Button>
  );
}

function Figures() {
  const t = useTranslate();
  const figure = useFigure();
  const haul = useSearch((state) => state.haul);
  const rate = useSearch((state) => state.rate);
  const figures = [
    { label: t('Soups'), value: figure(haul?.soups ?? 0) },
    {
      label: t('Per second'),
      value: rate === null ? '–' : figure(Number(rate.toPrecision(rate < 100 ? 2 : 3))),
    },
    { label: t('Kinds of object'), value: figure(haul?.census.length ?? 0), className: 'pt:max-md:hidden' },
  ];
  return (
    <dl className="pt:flex pt:min-w-0 pt:flex-1 pt:gap-2 pt:leading-4">
      {figures.map(({ label, value, className }) => (
        <div key={label} className={classes('pt:w-0 pt:max-w-30 pt:grow', className)}>
          <dt className={classes(CAPTION, 'pt:truncate')}>{label}</dt>
          <dd className="pt:truncate pt:font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Settings({ onPortrait }: { onPortrait: () => void }) {
  const t = useTranslate();
  const { rule, symmetry } = useSearch(({ choice }) => choice);
  const cores = useSearch((state) => state.cores);
  const setCores = useSearch((state) => state.setCores);
  const name = nameOfRule(rule.notation) ?? t('Custom');
  const detail = symmetry === 'C1' ? rule.notation : `${rule.notation} · ${symmetry}`;
  const ruleButton = (
    <Button variant="quiet" icon={Scale} tip={t('Rule')} aria-label={`${t('Rule')}: ${name} ${detail}`}>
      <span className="pt:max-w-44 pt:truncate pt:lg:max-w-72">
        {name} <span className="pt:font-normal pt:text-muted">{detail}</span>
      </span>
    </Button>
  );
  return (
    <div className="pt:flex pt:justify-between pt:gap-1 pt:max-sm:w-full">
      <Popover label={t('Rule')} align="end" trigger={ruleButton}>
        <RuleForm onPortrait={onPortrait} />
      </Popover>
      <CoresButton cores={cores} tipAt="above-end" onChange={setCores} />
    </div>
  );
}

/** Start, the search's figures, its rule and its cores. */
export function SearchBar({ onPortrait }: { onPortrait: () => void }) {
  const t = useTranslate();
  return (
    <div
      role="group"
      aria-label={t('Controls')}
      className="pt:flex pt:flex-wrap pt:items-center pt:gap-x-4 pt:gap-y-1 pt:border-t pt:p-2 pt:sm:px-3"
    >
      <StartButton />
      <Figures />
      <Settings onPortrait={onPortrait} />
    </div>
  );
}
