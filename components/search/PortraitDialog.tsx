import { Download } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { nameOfRule, type Rule } from '../../domain/rules/index.ts';
import { densitySoupWorld, rowsAsCsv } from '../../domain/search/index.ts';
import { usePortrait, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { FieldError } from '../ui/fields.tsx';
import { DensityChart } from './DensityChart.tsx';
import { Gallery } from './Gallery.tsx';
import { useObjectDialog } from './ObjectDialog.tsx';

const PAGE_SIZE = 12;

interface PortraitDialogProps {
  rule: Rule;
  /** For the foot of the dialog. It is left out where many soups grow, since a search would be refused. */
  searchButton?: ReactNode;
  onClose: () => void;
}

/** What lives in a rule: how its soups end at each density, and the objects that they leave. */
export function PortraitDialog({ rule, searchButton, onClose }: PortraitDialogProps) {
  const t = useTranslate();
  const { samples, census, rows, refusal } = usePortrait(rule);
  const soupOf = useCallback((id: string) => densitySoupWorld(rule, id), [rule]);
  const soups = samples.reduce((sum, sample) => sum + sample.soups, 0);
  const object = useObjectDialog(census, { rule, soups, soupOf });
  // A search's soups are half alive.
  const likeSearch = samples.find(({ density }) => density === 0.5);
  const isSearchable = likeSearch && likeSearch.growing + likeSearch.unknown < likeSearch.soups / 4;
  const actions = (
    <>
      <Button
        icon={Download}
        disabled={!rows}
        onClick={() =>
          download(`${nameOfRule(rule.notation) ?? rule.notation} soups`, 'csv', rowsAsCsv(rows!))
        }
      >
        {t('Export as CSV')}
      </Button>
      {isSearchable && searchButton}
    </>
  );
  return (
    <>
      <Dialog wide title={t('What lives in this rule?')} actions={!refusal && actions} onClose={onClose}>
        {refusal ? (
          <FieldError>{t(refusal.text)}</FieldError>
        ) : (
          <div className="pt:flex pt:min-h-[min(70dvh,560px)] pt:flex-col pt:gap-5">
            <div className="pt:flex pt:flex-wrap pt:justify-between pt:gap-x-4">
              <p className="pt:min-w-0 pt:font-medium pt:wrap-anywhere">
                {nameOfRule(rule.notation)}{' '}
                <span className="pt:font-normal pt:text-muted">{rule.notation}</span>
              </p>
              <p role="status" className="pt:text-muted">
                {rows ? t('From {soups} random {soups|soup|soups}', { soups }) : t('Trying random soups…')}
              </p>
            </div>
            {soups > 0 && <DensityChart samples={samples} />}
            <Gallery
              rule={rule}
              rows={census}
              soups={soups}
              pageSize={PAGE_SIZE}
              heading="h3"
              onOpen={object.open}
            />
            {rows && census.length === 0 && (
              <p className="pt:text-center pt:text-muted">
                {t('These soups left no still life, oscillator or spaceship. Try another rule.')}
              </p>
            )}
          </div>
        )}
      </Dialog>
      {object.dialog}
    </>
  );
}
