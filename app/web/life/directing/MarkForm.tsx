import { Trash2 } from 'lucide-react';
import { useEffect, useId, useRef, useState, type FormEvent, type PointerEvent } from 'react';
import type { Point } from '../../../../domain/cells/index.ts';
import { msg, type Message } from '../../../../domain/text/index.ts';
import { cellUnder, type Mark } from '../../../../domain/view/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { shipVelocity, type LifeStore } from '../../../../hooks/store/index.ts';
import { pointerPosition } from '../../../../components/canvas/index.ts';
import {
  Button,
  Checkbox,
  classes,
  COVERING,
  FieldError,
  IconButton,
  TextField,
} from '../../../../components/ui/index.ts';
import { direct, useMarks } from './actions.ts';
import {
  markOf,
  NUMBER_FIELDS,
  placed,
  withVelocity,
  type MarkDraft,
  type NumberField,
} from './mark-draft.ts';

const LABELS: Record<NumberField, Message | string> = {
  x: 'x',
  y: 'y',
  width: msg('Width'),
  height: msg('Height'),
  toX: msg('Tip’s x'),
  toY: msg('Tip’s y'),
  from: msg('First generation'),
  to: msg('Last generation'),
};

const HINTS: Record<Mark['kind'], Message> = {
  label: msg('Press on the board to place the label.'),
  box: msg('Drag on the board to draw the box.'),
  arrow: msg('Drag on the board from the arrow’s tail to its tip.'),
};

const showMarks = (store: LifeStore, marks?: readonly Mark<number>[]) =>
  store.setState(({ directed }) => ({ directed: { ...directed, marks } }));

/** Covers the board, so that a press places the mark and does not draw. The form's fields do the same for a keyboard. */
function PlacingLayer({ onPlace }: { onPlace: (first: Point, last: Point) => void }) {
  const store = useLifeStore();
  const first = useRef<Point>(null);
  const cellOf = (event: PointerEvent<HTMLElement>) =>
    cellUnder(store.getState(), pointerPosition(event.currentTarget, event));
  return (
    <div
      className="pt:pointer-events-auto pt:absolute pt:inset-0 pt:cursor-crosshair pt:touch-none"
      onPointerDown={(event) => {
        // The text field keeps the focus, so that typing can go on.
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        first.current = cellOf(event);
        onPlace(first.current, first.current);
      }}
      onPointerMove={(event) => first.current && onPlace(first.current, cellOf(event))}
      onLostPointerCapture={() => {
        first.current = null;
      }}
    />
  );
}

interface MarkFormProps {
  initial: MarkDraft;
  /** Its place among the document's marks. One past the last adds a mark. */
  index: number;
  onClose: () => void;
}

export function MarkForm({ initial, index, onClose }: MarkFormProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const marks = useMarks();
  const ship = shipVelocity(useLife((state) => state.fateSearch)) ?? initial.velocity;
  const [draft, setDraft] = useState(initial);
  const hintId = useId();
  const form = useRef<HTMLFormElement>(null);
  const mark = markOf(draft);
  const lacksText = draft.kind === 'label' && !draft.text?.trim();
  const generation = () => store.getState().world.generation;

  useEffect(() => form.current!.querySelector('input')!.focus(), []);
  useEffect(() => {
    const shown = markOf(lacksText ? { ...draft, text: '…' } : draft);
    if (shown.ok) showMarks(store, marks.toSpliced(index, 1, shown.value));
  }, [store, marks, index, draft, lacksText]);
  useEffect(() => () => showMarks(store), [store]);

  function finish(...kept: Mark<number>[]) {
    direct(store, { marks: marks.toSpliced(index, 1, ...kept) });
    onClose();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (mark.ok && !lacksText) finish(mark.value);
  }

  return (
    <>
      <PlacingLayer onPlace={(first, last) => setDraft((now) => placed(now, first, last, generation()))} />
      <p
        id={hintId}
        className={classes(
          COVERING,
          'pt:relative pt:order-first pt:mb-auto pt:px-2.5 pt:py-1 pt:text-[13px]',
        )}
      >
        {t(HINTS[draft.kind])}
      </p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape is the same as Cancel */}
      <form
        ref={form}
        aria-label={t('Mark')}
        className={classes(
          COVERING,
          'pt:pointer-events-auto pt:relative pt:flex pt:min-h-0 pt:w-full pt:max-w-110 pt:flex-col pt:overflow-y-auto pt:px-3 pt:pt-2 pt:pb-1',
        )}
        onSubmit={submit}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      >
        <div className="pt:flex pt:items-end pt:gap-2">
          <TextField
            className="pt:flex-1"
            label={t('Text')}
            aria-describedby={hintId}
            value={draft.text ?? ''}
            onChange={(text) => setDraft({ ...draft, text })}
          />
          <Button type="submit" variant="primary" disabled={!mark.ok || lacksText}>
            {t('Done')}
          </Button>
          {index < marks.length && <IconButton icon={Trash2} label={t('Delete')} onClick={() => finish()} />}
          <Button onClick={onClose}>{t('Cancel')}</Button>
        </div>
        <details>
          <summary className="pt:cursor-pointer pt:py-1 pt:text-[13px] pt:font-medium pt:pointer-coarse:py-3">
            {t('Place and generations')}
          </summary>
          <div className="pt:grid pt:grid-cols-4 pt:items-end pt:gap-2 pt:pt-1">
            {NUMBER_FIELDS.map((name) => {
              const isGeneration = name === 'from' || name === 'to';
              const label = LABELS[name];
              return (
                (isGeneration || name in initial) && (
                  <TextField
                    key={name}
                    className={isGeneration || draft.kind === 'label' ? 'pt:col-span-2' : undefined}
                    label={typeof label === 'string' ? label : t(label)}
                    value={draft[name] ?? ''}
                    onChange={(typed) => setDraft({ ...draft, [name]: typed })}
                  />
                )
              );
            })}
          </div>
        </details>
        {ship && (
          <Checkbox
            label={t('Travel with the ship')}
            checked={Boolean(draft.velocity)}
            onChange={(travels) => setDraft(withVelocity(draft, travels ? ship : undefined, generation()))}
          />
        )}
        <FieldError>{!mark.ok && t(mark.error.text)}</FieldError>
      </form>
    </>
  );
}
