import { ChevronDown, ChevronUp, Download, Infinity as InfinityIcon, RotateCcw } from 'lucide-react';
import { describeOnPlane } from '../../domain/fate/index.ts';
import { seriesAsCsv } from '../../domain/view/index.ts';
import { PLANE, withTopology } from '../../domain/world/index.ts';
import { useFate, useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { NO_RUNS, open } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Checkbox } from '../ui/fields.tsx';
import { MoreFigures } from './Figures.tsx';
import { useTimeAxis } from './time-axis.ts';

function OnPlane() {
  const t = useTranslate();
  const store = useLifeStore();
  const onPlane = useFate()?.onPlane;
  if (!onPlane) return null;
  const moveThere = () => {
    const { doc } = store.getState();
    open(store, { ...doc, start: withTopology(doc.start, PLANE) }, { follow: true });
  };
  return (
    <div className="pt:flex pt:flex-col pt:items-start pt:gap-2 pt:rounded-lg pt:bg-sunken pt:p-2.5 pt:text-[13px]">
      <p>{t(describeOnPlane(onPlane))}</p>
      <Button small icon={InfinityIcon} onClick={moveThere}>
        {t('Open on the plane')}
      </Button>
    </div>
  );
}

function Commands() {
  const t = useTranslate();
  const store = useLifeStore();
  const { edge } = useTimeAxis();
  const exportCsv = () => {
    const { series, doc } = store.getState();
    if (series) download(`${doc.name ?? 'petri'} population`, 'csv', seriesAsCsv(series, edge));
  };
  return (
    <div className="pt:flex pt:flex-col pt:items-start pt:gap-2 pt:text-[13px]">
      <Checkbox
        label={t('Pause when it settles')}
        checked={useLife((state) => state.stopWhenStable)}
        onChange={(stopWhenStable) => store.setState({ stopWhenStable })}
      />
      <Button small icon={Download} onClick={exportCsv}>
        {t('Export as CSV')}
      </Button>
      <Button small icon={RotateCcw} onClick={() => store.setState({ runCounts: NO_RUNS })}>
        {t('Zero the counter')}
      </Button>
    </div>
  );
}

/** What waits until it is asked for. */
export function Details() {
  const t = useTranslate();
  const store = useLifeStore();
  const isOpen = useLife(({ showsDetails }) => showsDetails);
  const isProved = useFate()?.verdict.certainty === 'proved';
  const Chevron = isOpen ? ChevronUp : ChevronDown;
  return (
    <div className="pt:border-b pt:last:border-b-0">
      <button
        type="button"
        aria-expanded={isOpen}
        className="pt:flex pt:h-11 pt:w-full pt:items-center pt:justify-between pt:px-4 pt:text-xs pt:font-semibold pt:text-muted pt:-outline-offset-2 pt:hover:text-ink"
        onClick={() => store.setState({ showsDetails: !isOpen })}
      >
        {t('More details')}
        <Chevron size={16} aria-hidden />
      </button>
      {isOpen && (
        <div className="pt:flex pt:flex-col pt:gap-3 pt:px-4 pt:pb-4">
          <MoreFigures />
          {isProved && <p className="pt:text-[13px] pt:text-muted">{t('The verdict is proved.')}</p>}
          <OnPlane />
          <Commands />
        </div>
      )}
    </div>
  );
}
