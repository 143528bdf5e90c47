import { behaviourOf } from '../../domain/rules/index.ts';
import { boundingBox, population } from '../../domain/world/index.ts';
import {
  useFigure,
  useMeasuredSpeed,
  useThrottledLife,
  useTranslate,
  useTurnover,
} from '../../hooks/react/index.ts';
import { PopulationChart } from './PopulationChart.tsx';
import { Section } from './Section.tsx';

const NONE = '–';
const ROWS = 'pt:flex pt:flex-col pt:gap-1';

interface RowProps {
  label: string;
  value?: string;
  exact?: string;
  note?: string;
}

function Row({ label, value = NONE, exact, note }: RowProps) {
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

function CountRow({ count, ...row }: Pick<RowProps, 'label' | 'note'> & { count?: bigint }) {
  const figure = useFigure();
  return <Row {...row} {...(count !== undefined && { value: figure(count), exact: String(count) })} />;
}

export function Figures() {
  const t = useTranslate();
  const world = useThrottledLife((state) => state.world);
  return (
    <Section title={t('Now')}>
      <dl className={ROWS}>
        <CountRow label={t('Generation')} count={world.generation} />
        <CountRow
          label={t('Population')}
          count={population(world)}
          note={behaviourOf(world.rule).hasDyingStates ? t('Includes dying cells') : undefined}
        />
      </dl>
      <PopulationChart />
    </Section>
  );
}

export function MoreFigures() {
  const t = useTranslate();
  const figure = useFigure();
  const shortFigure = useFigure(6);
  const bounds = boundingBox(useThrottledLife(({ world }) => world));
  const turnover = useTurnover();
  const speed = useMeasuredSpeed();
  return (
    <dl className={ROWS}>
      <CountRow label={t('Births')} count={turnover?.births} />
      <CountRow label={t('Deaths')} count={turnover?.deaths} />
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
  );
}
