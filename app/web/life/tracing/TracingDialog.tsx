import { ImageUp, Type } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import {
  atOrigin,
  traced,
  treeFromGrid,
  withStates,
  type Grid,
  type Tracing,
} from '../../../../domain/cells/index.ts';
import { bornFromNothing, LIFE } from '../../../../domain/rules/index.ts';
import { occupiedBox, PLANE, worldOfTree } from '../../../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { PatternPicture, Pictures } from '../../../../components/library/index.ts';
import { Button, Checkbox, Dialog, Segmented, Slider, TextField } from '../../../../components/ui/index.ts';
import { pickFile } from '../../shell/files.ts';
import { pasteOwnCells } from '../files/pasting.ts';
import { openPicture, usePicture, type Picture } from '../files/picture.ts';
import { pixelsOfImage, pixelsOfText } from './pixels.ts';

const MAX_LETTERS = 60;
const LETTER_HEIGHTS = { min: 7, max: 48, first: 9 };
const PICTURE_SIDES = { min: 8, max: 512, first: 96 };
const OF_TEXT: Tracing = { alive: 'dark', weight: 0.55, dithers: false };

interface FrameProps {
  /** A text gives none, since a title would give away a word that is to come out of noise. */
  name?: string;
  grid: Grid;
  /** What to do while there are no cells. */
  hint: string;
  /** The button that leads to the other source of cells. */
  other: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

function Frame({ name, grid, hint, other, onClose, children }: FrameProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const rule = useLife(({ world }) => (bornFromNothing(world.rule) ? LIFE : world.rule));
  const world = useMemo(
    () => worldOfTree(rule, PLANE, atOrigin(withStates(treeFromGrid(grid), rule.states))),
    [rule, grid],
  );
  const box = occupiedBox(world);
  function place() {
    onClose();
    pasteOwnCells(store, world, name);
  }
  return (
    <Dialog
      title={t('Text or a picture as cells')}
      onClose={onClose}
      actions={
        <>
          {other}
          <Button variant="primary" type="submit" form="tracing" disabled={!box}>
            {t('Put on the board')}
          </Button>
        </>
      }
    >
      <form
        id="tracing"
        className="pt:flex pt:flex-col pt:gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          place();
        }}
      >
        <Pictures>
          <PatternPicture world={world} playing={false} className="pt:h-[min(220px,26dvh)]" />
          <p role="status" className="pt:mt-1 pt:text-center pt:text-xs pt:text-muted">
            {box ? t('Size on the board: {size}', { size: `${box.width}×${box.height}` }) : hint}
          </p>
        </Pictures>
        {children}
      </form>
    </Dialog>
  );
}

function TextAsCells({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const [text, setText] = useState('');
  const [height, setHeight] = useState(LETTER_HEIGHTS.first);
  const grid = useMemo(() => traced(pixelsOfText(text, height), OF_TEXT), [text, height]);
  const other = (
    <Button icon={ImageUp} onClick={() => pickFile((file) => void openPicture(store, file), 'image/*')}>
      {t('Choose a picture…')}
    </Button>
  );
  const hint = t('Type a word, or drop a picture anywhere.');
  return (
    <Frame grid={grid} hint={hint} other={other} onClose={onClose}>
      <TextField data-autofocus label={t('Text')} maxLength={MAX_LETTERS} value={text} onChange={setText} />
      <Slider
        label={t('Height of the letters')}
        valueText={String(height)}
        min={LETTER_HEIGHTS.min}
        max={LETTER_HEIGHTS.max}
        value={height}
        onChange={setHeight}
      />
    </Frame>
  );
}

function PictureAsCells({ picture: { name, image }, onClose }: { picture: Picture; onClose: () => void }) {
  const t = useTranslate();
  // A small picture may be pixel art, which keeps its size.
  const ownSide = Math.max(image.naturalWidth, image.naturalHeight) || Infinity;
  const [side, setSide] = useState(Math.min(ownSide, PICTURE_SIDES.first));
  const [tracing, setTracing] = useState<Tracing>({ alive: 'dark', weight: 0.5, dithers: false });
  const pixels = useMemo(() => pixelsOfImage(image, side), [image, side]);
  const grid = useMemo(() => traced(pixels, tracing), [pixels, tracing]);
  const other = (
    <Button icon={Type} onClick={() => usePicture.setState(null, true)}>
      {t('Type a text')}
    </Button>
  );
  const hint = t('No cell is alive. Try the other parts, or more weight.');
  const percent = Math.round(100 * tracing.weight);
  return (
    <Frame name={name} grid={grid} hint={hint} other={other} onClose={onClose}>
      <Segmented
        label={t('What comes alive')}
        value={tracing.alive}
        options={[
          { value: 'dark', label: t('The dark parts') },
          { value: 'light', label: t('The light parts') },
        ]}
        onChange={(alive) => setTracing({ ...tracing, alive })}
      />
      <div className="pt:grid pt:grid-cols-2 pt:gap-4">
        <Slider
          label={t('Longer side')}
          valueText={String(side)}
          min={Math.min(ownSide, PICTURE_SIDES.min)}
          max={PICTURE_SIDES.max}
          value={side}
          onChange={setSide}
        />
        <Slider
          label={t('Weight')}
          valueText={`${percent}%`}
          min={5}
          max={95}
          value={percent}
          onChange={(chosen) => setTracing({ ...tracing, weight: chosen / 100 })}
        />
      </div>
      <Checkbox
        label={t('Show shades, as in a photograph')}
        checked={tracing.dithers}
        onChange={(dithers) => setTracing({ ...tracing, dithers })}
      />
    </Frame>
  );
}

export default function TracingDialog({ onClose }: { onClose: () => void }) {
  const picture = usePicture();
  function close() {
    onClose();
    usePicture.setState(null, true);
  }
  if (!picture) return <TextAsCells onClose={close} />;
  return <PictureAsCells key={picture.image.src} picture={picture} onClose={close} />;
}
