import { useState, type FormEvent } from 'react';
import { lesser } from '../../domain/cells/index.ts';
import { attempt, msg, unwrap, type Problem } from '../../domain/text/index.ts';
import {
  finiteTopology,
  MAX_BOARD_SIDE,
  occupiedBox,
  PLANE,
  type Topology,
} from '../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { DEFAULT_TOPOLOGY, planTopology } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { FieldError, Segmented, TextField } from '../ui/fields.tsx';
import { TOPOLOGY_NAMES } from './topology-names.ts';

const MEANINGS = {
  torus: msg('What leaves by one edge comes back by the opposite one.'),
  walls: msg('Everything outside the board is dead.'),
  plane: msg('There are no edges, so patterns can travel and grow for ever.'),
};

interface Draft {
  readonly kind: Topology['kind'];
  readonly width: string;
  readonly height: string;
}

const draftOf = (topology: Topology): Draft => {
  const { width, height } = topology.kind === 'plane' ? DEFAULT_TOPOLOGY : topology;
  return { kind: topology.kind, width: String(width), height: String(height) };
};

/** The typed side if the pattern fits in it, or else one with a margin of four cells. */
const sideFor = (needed: bigint, typed: string) =>
  Number(typed) >= needed ? typed : String(lesser(needed + 8n, BigInt(MAX_BOARD_SIDE)));

export default function TopologyForm() {
  const t = useTranslate();
  const store = useLifeStore();
  const topology = useLife(({ world }) => world.topology);
  const [draft, setDraft] = useState(() => draftOf(topology));
  const [problem, setProblem] = useState<Problem>();
  const [cutOff, setCutOff] = useState(0n);

  function apply(wanted: Draft, confirmed = false) {
    const { kind, width, height } = wanted;
    const plan = attempt(() =>
      unwrap(planTopology(store, kind === 'plane' ? PLANE : finiteTopology(kind, width, height))),
    );
    const asks = plan.ok && plan.value.cutOff > 0n && !confirmed;
    setDraft(plan.ok || kind !== 'plane' ? wanted : draft);
    setProblem(plan.ok ? undefined : plan.error);
    setCutOff(asks ? plan.value.cutOff : 0n);
    if (plan.ok && !asks) plan.value.apply();
  }
  function retype(size: Partial<Draft>) {
    setDraft({ ...draft, ...size });
    setCutOff(0n);
  }
  const submit = (event: FormEvent) => {
    event.preventDefault();
    apply(draft);
  };

  const bounds = cutOff > 0n ? occupiedBox(store.getState().world) : null;
  const canEnlarge = bounds && bounds.width <= MAX_BOARD_SIDE && bounds.height <= MAX_BOARD_SIDE;
  return (
    <form onSubmit={submit} className="pt:flex pt:flex-col pt:gap-3">
      <Segmented
        label={t('Edges')}
        value={draft.kind}
        options={(['torus', 'walls', 'plane'] as const).map((value) => ({
          value,
          label: t(TOPOLOGY_NAMES[value]),
        }))}
        onChange={(kind) => apply({ ...draft, kind })}
      />
      <p className="pt:min-h-10 pt:text-[13px] pt:text-muted">{t(MEANINGS[draft.kind])}</p>
      <fieldset
        disabled={draft.kind === 'plane'}
        className="pt:flex pt:items-end pt:gap-2 pt:disabled:opacity-50"
      >
        <TextField
          label={t('Width')}
          inputMode="numeric"
          value={draft.width}
          onChange={(width) => retype({ width })}
        />
        <TextField
          label={t('Height')}
          inputMode="numeric"
          value={draft.height}
          onChange={(height) => retype({ height })}
        />
        <Button type="submit">{t('Resize')}</Button>
      </fieldset>
      <FieldError>{problem && t(problem.text)}</FieldError>
      {cutOff > 0n && (
        <div className="pt:flex pt:flex-wrap pt:gap-2">
          <p role="alert" className="pt:w-full">
            {t('{count} {count|cell|cells} would be cut off.', { count: cutOff })}
          </p>
          {canEnlarge && (
            <Button
              small
              variant="primary"
              onClick={() =>
                apply({
                  ...draft,
                  width: sideFor(bounds.width, draft.width),
                  height: sideFor(bounds.height, draft.height),
                })
              }
            >
              {t('Make it fit')}
            </Button>
          )}
          <Button small onClick={() => apply(draft, true)}>
            {t('Cut off')}
          </Button>
          <Button small onClick={() => apply(draftOf(topology))}>
            {t('Cancel')}
          </Button>
        </div>
      )}
    </form>
  );
}
