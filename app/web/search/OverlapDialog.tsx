import { Download } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button, Dialog, Question } from '../../../components/ui/index.ts';
import {
  distinctSoups,
  emptyHaul,
  mergeHauls,
  rangesLeft,
  soupsIn,
  type SoupRange,
} from '../../../domain/search/index.ts';
import { useSearch, useTranslate } from '../../../hooks/react/index.ts';
import { ruleToSearch, searchRanges } from '../../../hooks/store/index.ts';
import { alertAbout, downloadHaul, importSearch, useOverlap, type Overlap } from './haul-files.ts';

const close = () => useOverlap.setState(null, true);

/** Searches the soups that only the file has, and imports them at the end, or as far as it got when it is stopped. */
function Searching({ file, imported, ranges }: Overlap & { ranges: readonly SoupRange[] }) {
  const t = useTranslate();
  const { cores, importHaul } = useSearch((state) => state);
  const [haul, setHaul] = useState(() => emptyHaul(imported.rule, imported.symmetry));
  const wanted = soupsIn(ranges);
  const finish = () => (haul.soups > 0 ? void importSearch(file, importHaul, { haul }) : close());
  const onDone = useEffectEvent(finish);

  useEffect(() => {
    const run = new AbortController();
    const job = { rule: ruleToSearch(imported.rule), symmetry: imported.symmetry, ranges, cores };
    void searchRanges(job, run.signal, (batch) => setHaul((sum) => mergeHauls([sum, batch]))).then(
      (problem) => problem && alertAbout('error', file, problem.text),
    );
    return () => run.abort();
  }, [file, imported, ranges, cores]);
  useEffect(() => {
    if (haul.soups === wanted) onDone();
  }, [haul, wanted]);

  const text = t('Searched {done} of {count} {count|soup|soups}.', { done: haul.soups, count: wanted });
  return (
    <Dialog
      title={t('Adding the file’s other soups')}
      actions={<Button onClick={finish}>{t('Stop here')}</Button>}
      onClose={finish}
    >
      <p>{text}</p>
      <progress aria-label={text} value={haul.soups / wanted} className="pt:w-full" />
    </Dialog>
  );
}

/** A census cannot be taken apart, so the soups that only the file has are searched again, or it replaces the search. */
export function OverlapDialog(overlap: Overlap) {
  const { file, imported, stored } = overlap;
  const t = useTranslate();
  const importHaul = useSearch((state) => state.importHaul);
  const [isAsking, setAsking] = useState(false);
  const [ranges, setRanges] = useState<readonly SoupRange[]>();
  if (ranges) return <Searching {...overlap} ranges={ranges} />;

  const together = distinctSoups([...stored.ranges, ...imported.ranges]);
  const left = imported.ranges.flatMap((range) => rangesLeft(range, stored.ranges));
  const count = together - stored.soups;
  const actions = (
    <>
      <Button onClick={() => setAsking(true)}>{t('Replace the search…')}</Button>
      {/* Seeds that end in digits can share soups, which their ranges do not show. */}
      {soupsIn(left) === count && (
        <Button data-autofocus variant="primary" onClick={() => setRanges(left)}>
          {t('Search the other soups')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t('This file overlaps the search')} actions={actions} onClose={close}>
      <p>
        {t(
          'Both hold {shared} {shared|soup|soups}, which would be counted twice. The file has {count} more, which Petri can search again and add.',
          { shared: imported.soups - count, count },
        )}
      </p>
      {isAsking && (
        <Question
          text={t('{count} {count|soup|soups} that the file lacks would be deleted for good.', {
            count: together - imported.soups,
          })}
        >
          <Button small icon={Download} onClick={() => downloadHaul(stored)}>
            {t('Export the search')}
          </Button>
          <Button
            small
            onClick={() => void importSearch(file, importHaul, { haul: imported, replacing: true })}
          >
            {t('Replace')}
          </Button>
        </Question>
      )}
    </Dialog>
  );
}
