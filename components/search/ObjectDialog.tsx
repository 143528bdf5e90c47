import { useMemo, useState } from 'react';
import type { Rule } from '../../domain/rules/index.ts';
import { objectWorld, type HaulRow } from '../../domain/search/index.ts';
import type { PlaneWorld } from '../../domain/world/index.ts';
import { useLanguage, useSighting, useTranslate } from '../../hooks/react/index.ts';
import { ObjectCard } from '../objects/ObjectCard.tsx';
import { WhereFrom } from '../objects/WhereFrom.tsx';
import { Button } from '../ui/Button.tsx';
import { CAPTION, classes } from '../ui/classes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { FieldError } from '../ui/fields.tsx';
import { FoundBoard } from './FoundBoard.tsx';
import { frequencyOf, titleOf } from './objects.tsx';
import { directionTo } from './soup-direction.ts';

interface ObjectDialogProps {
  rule: Rule;
  row: HaulRow;
  soups: number;
  /** Makes the soup of a sample's id. Keep it stable. */
  soupOf: (id: string) => PlaneWorld;
  onClose: () => void;
}

interface SampleProps extends Pick<ObjectDialogProps, 'soupOf'> {
  id: string;
  apgcode: string;
  label: string;
}

function SampleSoup({ id, apgcode, label, soupOf }: SampleProps) {
  const t = useTranslate();
  const soup = useMemo(() => soupOf(id), [soupOf, id]);
  const answer = useSighting(soup, apgcode);
  const sighting = answer?.ok ? answer.value : undefined;
  const direction = useMemo(
    () => (sighting ? directionTo(sighting, soup, label) : undefined),
    [sighting, soup, label],
  );
  return (
    <>
      <FoundBoard shows="soup" world={soup} name={id} direction={direction} end={sighting?.generation}>
        {sighting && <WhereFrom settling={sighting.settling} objects={sighting.objects} />}
      </FoundBoard>
      <p role="status" className="pt:text-[13px] pt:wrap-anywhere pt:text-muted">
        {!answer && t('Looking ahead…')}
        {sighting && t('Play the soup {id}, and the object appears in the box.', { id })}
        {sighting === null && t('The soup {id} does not leave this object.', { id })}
      </p>
      {answer?.ok === false && <FieldError>{t(answer.error.text)}</FieldError>}
    </>
  );
}

/** One object of a census: on a board, with its card, and in the soups that leave it. */
function ObjectDialog({ rule, row, soups, soupOf, onClose }: ObjectDialogProps) {
  const t = useTranslate();
  const { code } = useLanguage();
  const { apgcode, count } = row;
  const name = t(titleOf(row));
  const title = name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
  const world = useMemo(() => objectWorld(rule, apgcode), [rule, apgcode]);
  // A running search may find earlier samples, which would renumber these.
  const [samples] = useState(row.samples);
  const [sample, setSample] = useState(world ? undefined : samples[0]);
  return (
    <Dialog wide title={title} onClose={onClose}>
      <div className="pt:grid pt:grid-cols-1 pt:gap-5 pt:sm:grid-cols-[minmax(0,1fr)_240px]">
        <div className="pt:flex pt:flex-col pt:gap-2">
          <div
            role="group"
            aria-label={t('Shown on the board')}
            className="pt:flex pt:flex-wrap pt:justify-between pt:gap-1.5"
          >
            {world && (
              <Button small aria-pressed={sample === undefined} onClick={() => setSample(undefined)}>
                {t('Object')}
              </Button>
            )}
            <div className="pt:flex pt:items-center pt:gap-1">
              <span aria-hidden className={classes(CAPTION, 'pt:mr-1')}>
                {t('Soups')}
              </span>
              {samples.map((id, index) => (
                <Button
                  key={id}
                  small
                  title={id}
                  aria-label={t('Soup {number}', { number: index + 1 })}
                  aria-pressed={id === sample}
                  className="pt:min-w-8"
                  onClick={() => setSample(id)}
                >
                  {index + 1}
                </Button>
              ))}
            </div>
          </div>
          {sample === undefined ? (
            world && <FoundBoard shows="object" world={world} name={title} />
          ) : (
            <SampleSoup key={sample} id={sample} apgcode={apgcode} label={title} soupOf={soupOf} />
          )}
        </div>
        <div className="pt:flex pt:flex-col pt:gap-3">
          <div className="pt:rounded-lg pt:bg-sunken pt:px-3 pt:py-2">
            <p className="pt:font-semibold">{t(frequencyOf(row, soups))}</p>
            <p className={CAPTION}>
              {row.soups && row.soups < count
                ? t('Found {count} {count|time|times}, in {soups} {soups|soup|soups}', {
                    count,
                    soups: row.soups,
                  })
                : t('Found {count} {count|time|times}', { count })}
            </p>
            {row.estimated && (
              <p className={CAPTION}>
                {t(
                  'This is an estimate: an earlier release counted this object together with its turned or mirrored forms.',
                )}
              </p>
            )}
          </div>
          {world ? (
            <ObjectCard world={world} />
          ) : (
            <p className="pt:wrap-anywhere pt:text-muted">
              {t('The code {apgcode} does not hold this object’s cells, so it is shown in its soups.', {
                apgcode,
              })}
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** The dialog of whichever row has been opened by its apgcode. It follows the row as the census grows. */
export function useObjectDialog(rows: readonly HaulRow[], props: Omit<ObjectDialogProps, 'row' | 'onClose'>) {
  const [opened, setOpened] = useState<string>();
  const row = rows.find(({ apgcode }) => apgcode === opened);
  const dialog = row && <ObjectDialog {...props} row={row} onClose={() => setOpened(undefined)} />;
  return { open: setOpened, dialog };
}
