import { ArrowDownUp } from 'lucide-react';
import { useCallback, useState } from 'react';
import { soupWorld, type Haul } from '../../domain/search/index.ts';
import { useSearch, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { Gallery } from './Gallery.tsx';
import { LatestFind } from './LatestFind.tsx';
import { useObjectDialog } from './ObjectDialog.tsx';
import { Records } from './Records.tsx';
import { Refused } from './Refused.tsx';
import type { ChosenSoup } from './SoupDialog.tsx';

const PAGE_SIZE = 48;

interface FindingsProps {
  haul: Haul;
  onSoup: (soup: ChosenSoup) => void;
  onPortrait: () => void;
}

/** All that a search has found. On a narrow screen the latest find comes before the gallery, and the records after. */
export function Findings({ haul, onSoup, onPortrait }: FindingsProps) {
  const t = useTranslate();
  const { rule, symmetry } = useSearch(({ choice }) => choice);
  const newcomers = useSearch((state) => state.newcomers);
  const [rarestFirst, setRarestFirst] = useState(false);
  const soupOf = useCallback((id: string) => soupWorld(rule, symmetry, id), [rule, symmetry]);
  const { census, soups } = haul;
  const object = useObjectDialog(census, { rule, soups, soupOf });
  return (
    <div className="pt:min-h-0 pt:flex-1 pt:overflow-y-auto pt:lg:grid pt:lg:grid-cols-[minmax(0,1fr)_304px] pt:lg:grid-rows-[auto_minmax(0,1fr)]">
      <div className="pt:p-3 pt:pb-0 pt:lg:col-2 pt:lg:border-l pt:lg:pb-1">
        <LatestFind onOpen={object.open} />
      </div>
      <div className="pt:relative pt:flex pt:flex-col pt:gap-4 pt:px-3 pt:py-5 pt:sm:px-6 pt:lg:col-1 pt:lg:row-[1/3] pt:lg:overflow-y-auto">
        <Refused onPortrait={onPortrait} />
        {census.length === 0 ? (
          <p className="pt:m-auto pt:text-muted">
            {t('These soups left no still life, oscillator or spaceship. Try another rule.')}
          </p>
        ) : (
          <div className="pt:relative">
            <Button
              small
              variant="quiet"
              icon={ArrowDownUp}
              aria-pressed={rarestFirst}
              className="pt:absolute pt:-top-2 pt:right-0 pt:pointer-coarse:-top-3.5"
              onClick={() => setRarestFirst(!rarestFirst)}
            >
              {t('Rarest first')}
            </Button>
            <Gallery
              rule={rule}
              rows={rarestFirst ? census.toReversed() : census}
              soups={soups}
              newcomers={newcomers}
              pageSize={PAGE_SIZE}
              heading="h2"
              onOpen={object.open}
            />
          </div>
        )}
      </div>
      <section
        aria-label={t('Soups')}
        className="pt:max-lg:border-t pt:lg:col-2 pt:lg:overflow-y-auto pt:lg:border-l"
      >
        <Records haul={haul} onOpen={onSoup} />
      </section>
      {object.dialog}
    </div>
  );
}
