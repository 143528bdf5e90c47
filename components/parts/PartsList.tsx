import { MoveUpRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { padded, type Rect } from '../../domain/cells/index.ts';
import { describeMotion } from '../../domain/fate/index.ts';
import {
  describeCoverage,
  describePart,
  describeStreams,
  mayBePart,
  streamRows,
  type Inventory,
  type PartRow,
  type StreamRow,
} from '../../domain/parts/index.ts';
import { fetchCells, LISTINGS, type Entry } from '../../domain/patterns/index.ts';
import { behaviourOf } from '../../domain/rules/index.ts';
import { cameraShowing } from '../../domain/view/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { framing, isFutureHidden } from '../../hooks/store/index.ts';
import { useExplanation } from '../objects/use-explanation.ts';
import { EntryDetails } from '../library/EntryCard.tsx';
import { WhenFetched } from '../library/WhenFetched.tsx';
import { CellsPicture } from '../objects/CellsPicture.tsx';
import { OBJECT_PICTURE, ObjectLine, ObjectRow } from '../objects/ObjectRow.tsx';
import { classes } from '../ui/classes.ts';
import { FieldError } from '../ui/fields.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { areaOfStream, marksOfInventory, marksOfParts, marksOfStreams } from './marks.ts';
import { useInventory } from './use-inventory.ts';

type Row = PartRow | StreamRow;

/** In cells: the room round a part that is shown by itself. */
const SURROUNDINGS = 14n;

/** It stays the same from one generation's inventory to the next, so a row stays open. */
const keyOf = (row: Row) => ('entry' in row ? row.entry.id : `${row.name} ${row.period}`);

const areasOf = (row: Row): readonly Rect[] => ('entry' in row ? row.places : row.streams.map(areaOfStream));

/** Draws the whole inventory on the board, or only the row that is chosen. */
function useOutlines(inventory: Inventory, chosen: Row | undefined) {
  // The detail changes in steps, so that the marks are not made anew in every frame of a zoom.
  const scale = useLife(({ camera }) => 2 ** (Math.round(2 * Math.log2(camera.scale)) / 2));
  useExplanation(
    useMemo(() => {
      const detail = { scale, showsAll: true };
      if (!chosen) return { marks: marksOfInventory(inventory, scale) };
      if ('entry' in chosen) return { marks: marksOfParts(chosen, inventory.generation, detail) };
      return { marks: marksOfStreams(chosen.streams, detail) };
    }, [inventory, chosen, scale]),
  );
}

function PartLine({ row }: { row: PartRow }) {
  const t = useTranslate();
  const lattice = useLife(({ world }) => behaviourOf(world.rule).lattice);
  const picture = useMemo(
    () => (
      <CellsPicture
        lattice={lattice}
        groups={[{ cells: row.picture }]}
        leastSide={5}
        className={OBJECT_PICTURE}
      />
    ),
    [lattice, row.picture],
  );
  return (
    <ObjectLine
      picture={picture}
      name={row.entry.name}
      caption={t(describePart(row))}
      count={row.places.length}
    />
  );
}

function StreamLine({ row }: { row: StreamRow }) {
  const t = useTranslate();
  const picture = (
    <MoveUpRight aria-hidden className={classes(OBJECT_PICTURE, 'pt:fill-none! pt:p-2 pt:text-muted')} />
  );
  return (
    <ObjectLine
      picture={picture}
      name={row.name}
      caption={t(describeStreams(row))}
      count={row.streams.length}
    />
  );
}

/** Goes from one of a row's parts or streams to the next, close up. */
function Card({ row }: { row: Row }) {
  const t = useTranslate();
  const store = useLifeStore();
  const [index, setIndex] = useState<number>();
  const areas = areasOf(row);
  const show = (next: number) => {
    setIndex(next);
    store.setState(({ viewport }) => ({
      ...framing(padded(areas[next]!, SURROUNDINGS), viewport),
      follow: false,
    }));
  };
  const shown = index !== undefined && index < areas.length ? index : undefined;
  const streams = 'entry' in row ? [] : shown === undefined ? row.streams : [row.streams[shown]!];
  const motions = new Set(streams.map(({ velocity }) => t(describeMotion(velocity))));
  return (
    <div className="pt:flex pt:flex-col pt:gap-2 pt:text-[13px]">
      {areas.length > 1 && <Stepper index={shown} count={areas.length} onChange={show} />}
      {'entry' in row ? (
        <EntryDetails entry={row.entry} />
      ) : (
        [...motions].map((motion) => <p key={motion}>{motion}</p>)
      )}
    </div>
  );
}

function Rows({ inventory }: { inventory: Inventory }) {
  const t = useTranslate();
  const store = useLifeStore();
  const [chosenKey, setChosenKey] = useState<string>();
  const streams = useMemo(() => streamRows(inventory.streams), [inventory]);
  const chosen = [...inventory.parts, ...streams].find((row) => keyOf(row) === chosenKey);
  useOutlines(inventory, chosen);

  function toggle(row: Row) {
    if (row === chosen) return setChosenKey(undefined);
    setChosenKey(keyOf(row));
    const state = store.getState();
    const camera = cameraShowing(state, areasOf(row));
    if (camera !== state.camera) store.setState({ camera, framed: null, follow: false });
  }
  const list = (label: string, rows: readonly Row[]) =>
    rows.length > 0 && (
      <ul aria-label={label} className="pt:-mx-2 pt:border-t pt:pt-2">
        {rows.map((row) => (
          <ObjectRow
            key={keyOf(row)}
            isChosen={row === chosen}
            onToggle={() => toggle(row)}
            card={<Card row={row} />}
          >
            {'entry' in row ? <PartLine row={row} /> : <StreamLine row={row} />}
          </ObjectRow>
        ))}
      </ul>
    );
  return (
    <>
      {list(t('Parts'), inventory.parts)}
      {list(t('Streams'), streams)}
    </>
  );
}

function Findings({ library }: { library: readonly Entry[] }) {
  const t = useTranslate();
  const { result, progress } = useInventory(library);
  const inventory = result?.ok ? result.value : undefined;
  return (
    <div aria-busy={progress !== undefined} className="pt:flex pt:flex-col pt:gap-2">
      <div role="status">
        {!result && <p className="pt:text-muted">{t('Looking for known parts…')}</p>}
        {inventory?.cells === 0 && (
          <p className="pt:text-muted">{t('Draw some cells, or try Random or the library.')}</p>
        )}
        {inventory && inventory.cells > 0 && (
          <>
            <p className="pt:font-semibold">{t(describeCoverage(inventory))}</p>
            <p className="pt:text-[13px] pt:text-muted">
              {inventory.parts.length > 0
                ? t('At generation {generation}. Choose a row to find it on the board.', {
                    generation: inventory.generation,
                  })
                : t('Let it run for a while and pause, or open a machine from the library.')}
            </p>
          </>
        )}
      </div>
      <progress
        aria-label={t('Looking for known parts…')}
        value={progress}
        className={classes('pt:h-1 pt:w-full', progress === undefined && 'pt:invisible')}
      />
      {result?.ok === false && <FieldError>{t(result.error.text)}</FieldError>}
      {inventory && <Rows inventory={inventory} />}
    </div>
  );
}

const fetchParts = () => Promise.all(LISTINGS.filter(mayBePart).map(fetchCells));

/** What the board is made of, outlined on the board. It follows every edit, and playback leaves it as it was. */
export default function PartsList() {
  const t = useTranslate();
  // Periods and streams would give the answer away.
  if (useLife(isFutureHidden))
    return <p className="pt:text-muted">{t('The task keeps this back until you have earned it.')}</p>;
  return <WhenFetched get={fetchParts}>{(library) => <Findings library={library} />}</WhenFetched>;
}
