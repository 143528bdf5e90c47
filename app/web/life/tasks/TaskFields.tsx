import { X } from 'lucide-react';
import { msg, type Message } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { Checkbox, IconButton, Select, TextField } from '../../../../components/ui/index.ts';
import { TextBox } from '../common/TextBox.tsx';
import { GOALS, isPrediction, useDraft, type Draft, type GoalKind } from './draft.ts';

const change = (fields: Partial<Draft>) => useDraft.setState(fields);

const ROW = 'pt:grid pt:grid-cols-2 pt:items-end pt:gap-3';

const OBJECTS: Readonly<Record<string, Message>> = {
  xs4_33: msg('block'),
  xs6_696: msg('beehive'),
  xs7_2596: msg('loaf'),
  xs5_253: msg('boat'),
  xs4_252: msg('tub'),
  xs8_6996: msg('pond'),
  xp2_7: msg('blinker'),
  xp2_7e: msg('toad'),
  xp2_318c: msg('beacon'),
  xq4_153: msg('glider'),
};

const PIECES = [
  { name: msg('glider'), cells: 'bo$2bo$3o!' },
  { name: msg('lightweight spaceship'), cells: 'bo2bo$o$o3bo$4o!' },
  { name: msg('block'), cells: '2o$2o!' },
  { name: msg('blinker'), cells: '3o!' },
  { name: msg('beehive'), cells: 'b2o$o2bo$b2o!' },
  { name: msg('eater 1'), cells: '2o$obo$2bo$2b2o!' },
];

function ProseField({
  label,
  field,
  placeholder,
}: {
  label: string;
  field: 'prompt' | 'hints' | 'success';
  placeholder?: string;
}) {
  return (
    <TextBox
      isProse
      label={label}
      rows={2}
      maxLength={2000}
      placeholder={placeholder}
      value={useDraft((draft) => draft[field])}
      onChange={({ target }) => change({ [field]: target.value })}
    />
  );
}

function GoalFields() {
  const t = useTranslate();
  const draft = useDraft();
  const goal = GOALS[draft.kind];
  const field = draft.kind === 'repeats' ? 'period' : 'generation';
  const kinds = Object.entries(GOALS).map(([kind, { label }]) => ({
    value: kind as GoalKind,
    label: t(label),
  }));
  const objects = [...new Set([...Object.keys(OBJECTS), draft.object])].map((value) => ({
    value,
    label: OBJECTS[value] ? t(OBJECTS[value]) : value,
  }));
  return (
    <>
      <Select label={t('Goal')} value={draft.kind} options={kinds} onChange={(kind) => change({ kind })} />
      {'number' in goal && (
        <TextField
          required
          type="number"
          min={1}
          max={100_000}
          label={t(goal.number)}
          value={draft[field]}
          onChange={(text) => change({ [field]: text })}
        />
      )}
      {draft.kind === 'leaves' && (
        <>
          <Select
            label={t('Object')}
            value={draft.object}
            options={objects}
            onChange={(object) => change({ object })}
          />
          <Checkbox
            label={t('Just one, and nothing else')}
            checked={draft.only}
            onChange={(only) => change({ only })}
          />
        </>
      )}
    </>
  );
}

function PieceFields() {
  const t = useTranslate();
  const pieces = useDraft((draft) => draft.pieces);
  function add(cells: string) {
    const at = pieces.findIndex((piece) => piece.cells === cells);
    const known = pieces[at];
    const name = t(PIECES.find((piece) => piece.cells === cells)!.name);
    change({
      pieces: known
        ? pieces.with(at, { ...known, count: (known.count ?? 1) + 1 })
        : [...pieces, { name, cells }],
    });
  }
  return (
    <div>
      <Select
        waitsForEnter
        label={t('Pieces to place')}
        value=""
        options={[
          { value: '', label: t('Add a piece…') },
          ...PIECES.map(({ name, cells }) => ({ value: cells, label: t(name) })),
        ]}
        onChange={add}
      />
      <Chips
        items={pieces.map((piece) => ({
          text: `${piece.count ?? 1} × ${piece.name}`,
          remove: () => change({ pieces: pieces.filter((other) => other !== piece) }),
        }))}
      />
    </div>
  );
}

/** A list of short things, each of which can be taken out. */
export function Chips({ items }: { items: readonly { text: string; remove: () => void }[] }) {
  const t = useTranslate();
  return (
    <ul aria-live="polite" className="pt:flex pt:flex-wrap pt:gap-x-1.5 pt:text-[13px]">
      {items.map(({ text, remove }, index) => (
        <li key={index} className="pt:mt-1.5 pt:flex pt:items-center pt:rounded-lg pt:bg-sunken pt:pl-2.5">
          {text}
          <IconButton small icon={X} label={t('Take out: {item}', { item: text })} onClick={remove} />
        </li>
      ))}
    </ul>
  );
}

/** The words, the goal and the limits. The pieces on offer are Life's, so other rules have none. */
export function TaskFields({ offersPieces }: { offersPieces: boolean }) {
  const t = useTranslate();
  const draft = useDraft();
  const limit = (field: 'add' | 'remove', label: string) => (
    <TextField
      type="number"
      min={0}
      max={10_000}
      label={label}
      placeholder={t('any number')}
      value={draft[field]}
      onChange={(text) => change({ [field]: text })}
    />
  );
  return (
    <>
      <TextField
        data-autofocus
        label={t('Title')}
        maxLength={100}
        value={draft.title}
        onChange={(title) => change({ title })}
      />
      <ProseField
        label={t('What the player is to do')}
        field="prompt"
        placeholder={t('Add one cell so that everything dies out.')}
      />
      <GoalFields />
      {!isPrediction(draft) && (
        <>
          <div className={ROW}>
            {limit('add', t('Cells to add'))}
            {limit('remove', t('Cells to remove'))}
          </div>
          {(offersPieces || draft.pieces.length > 0) && <PieceFields />}
          <Checkbox
            label={t('Hide the ending until it is solved')}
            checked={draft.hideFuture}
            onChange={(hideFuture) => change({ hideFuture })}
          />
        </>
      )}
      <details>
        <summary className="pt:cursor-pointer pt:py-1 pt:font-medium pt:pointer-coarse:py-3">
          {t('Hints and praise')}
        </summary>
        <div className="pt:mt-2 pt:flex pt:flex-col pt:gap-3">
          <ProseField label={t('Hints, one to a line')} field="hints" />
          <ProseField label={t('What to say on success')} field="success" />
        </div>
      </details>
    </>
  );
}
