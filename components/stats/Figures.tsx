import { behaviourOf } from '../../domain/rules/index.ts';
import { boundingBox, population } from '../../domain/world/index.ts';
import {
  useFigure,
  useMeasuredSpeed,
  useThrottledLife,
  useTranslate,
  useTurnover,
} from '../../hooks/react/index.ts';
import { Section } from './Section.tsx';

const NONE = '–';

interface RowProps {
  label: string;
  value: string;
  exact?: string;
  note?: string;
}

function Row({ label, value, exact, note }: RowProps) {
  return (
    <div className="pt:grid pt:grid-cols-[auto_minmax(0,1fr)] pt:gap-x-3 pt:text-right">
      <dt className="pt:text-left pt:text-muted">{label}</dt>
      <dd className="pt:truncate pt:font-medium" title={exact}>
        {value}
      </dd>
      {note && <dd className="pt:col-span-2 pt:text-xs pt:text-muted">{note}</dd>}
    </div>
  );
}

export function Figures() {
  const t = useTranslate();
  const figure = useFigure();
  const shortFigure = useFigure(6);
  const world = useThrottledLife((state) => state.world);
  const turnover = useTurnover();
  const speed = useMeasuredSpeed();
  const bounds = boundingBox(world);
  const count = (value?: bigint) =>
    value === undefined ? { value: NONE } : { value: figure(value), exact: String(value) };
  return (
    <Section title={t('Now')}>
      <dl className="pt:flex pt:flex-col pt:gap-1">
        <Row label={t('Generation')} {...count(world.generation)} />
        <Row
          label={t('Population')}
          {...count(population(world))}
          note={behaviourOf(world.rule).hasDyingStates ? t('Includes dying cells') : undefined}
        />
        <Row label={t('Births')} {...count(turnover?.births)} />
        <Row label={t('Deaths')} {...count(turnover?.deaths)} />
        <Row
          label={t('Bounding box')}
          value={bounds ? `${shortFigure(bounds.width)} × ${shortFigure(bounds.height)}` : NONE}
          exact={bounds ? `${bounds.width} × ${bounds.height}` : undefined}
        />
        <Row
          label={t('Measured speed')}
          value={
            speed === undefined
              ? NONE
              : t('{speed} gen/s', { speed: (speed < 1e9 ? figure : shortFigure)(Math.round(speed)) })
          }
        />
      </dl>
    </Section>
  );
}
