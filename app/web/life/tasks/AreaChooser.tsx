import { Crosshair, Lock, SquareDashed, type LucideIcon } from 'lucide-react';
import { useEffect } from 'react';
import type { Area } from '../../../../domain/tasks/index.ts';
import { useLife, useLifeStore, useTranslate, type Translate } from '../../../../hooks/react/index.ts';
import { guardEdits, select } from '../../../../hooks/store/index.ts';
import { Board } from '../../../../components/index.ts';
import { Button } from '../../../../components/ui/index.ts';
import { isPrediction, needsTarget, useDraft, type Draft } from './draft.ts';
import { Chips } from './TaskFields.tsx';

/** The areas that count under the draft's goal, each with its name and the draft's fields without it. */
function areasOf(draft: Draft, t: Translate): { area: Area; name: string; without: Partial<Draft> }[] {
  if (isPrediction(draft)) return [];
  const listed = (field: 'locked' | 'within', name: string) =>
    draft[field].map((area) => ({
      area,
      name,
      without: { [field]: draft[field].filter((other) => other !== area) },
    }));
  const target = needsTarget(draft) && draft.target;
  return [
    ...(target
      ? [
          {
            area: target,
            name: draft.kind === 'avoids' ? t('Forbidden area') : t('Target'),
            without: { target: undefined },
          },
        ]
      : []),
    ...listed('locked', t('Locked')),
    ...listed('within', t('Open to changes')),
  ];
}

/** The task's board, on which its author drags out areas and chooses the view. Its cells cannot be changed here. */
export function AreaChooser() {
  const t = useTranslate();
  const store = useLifeStore();
  const draft = useDraft();
  const selection = useLife((state) => state.selection);
  const hasAreas = !isPrediction(draft);

  useEffect(() => guardEdits(store, { allows: () => false }), [store]);
  useEffect(() => store.setState({ tool: hasAreas ? 'select' : 'pan', selection: null }), [store, hasAreas]);
  const areas = areasOf(draft, t);

  function areaButton(icon: LucideIcon, label: string, withArea: (area: Area) => Partial<Draft>) {
    function use() {
      if (!selection) return;
      const { x, y, width, height } = selection;
      useDraft.setState(
        withArea({ x: Number(x), y: Number(y), width: Number(width), height: Number(height) }),
      );
      select(store, null);
    }
    return (
      <Button
        small
        icon={icon}
        aria-disabled={!selection}
        className="pt:aria-disabled:opacity-40"
        onClick={use}
      >
        {label}
      </Button>
    );
  }

  return (
    <div className="pt:flex pt:min-w-0 pt:flex-col pt:gap-2">
      <Board
        captureScroll
        script
        marks={areas.map(({ area, name }) => ({ kind: 'box', ...area, text: name }))}
        className="pt:aspect-square pt:max-h-[48dvh] pt:overflow-hidden pt:rounded-lg pt:border"
      />
      <p className="pt:text-[13px] pt:text-muted">
        {t('The player gets this view.')}{' '}
        {hasAreas && t('To mark an area, drag out a box and say what it is.')}
      </p>
      {hasAreas && (
        <div>
          <div className="pt:flex pt:flex-wrap pt:gap-1.5">
            {needsTarget(draft) && areaButton(Crosshair, t('The goal’s area'), (target) => ({ target }))}
            {areaButton(Lock, t('Lock it'), (area) => ({ locked: [...draft.locked, area] }))}
            {areaButton(SquareDashed, t('Change only here'), (area) => ({ within: [...draft.within, area] }))}
          </div>
          <Chips
            items={areas.map(({ area, name, without }) => ({
              text: `${name} ${area.width}×${area.height}`,
              remove: () => useDraft.setState(without),
            }))}
          />
        </div>
      )}
    </div>
  );
}
