import { useState, type FormEvent } from 'react';
import { Button, FieldError, Select, TextField, useClosePopover } from '../../../../components/ui/index.ts';
import { attempt, msg, refuse, type Problem } from '../../../../domain/text/index.ts';
import { checkLoop, type Direction } from '../../../../domain/view/index.ts';
import { parseGeneration } from '../../../../domain/world/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { direct } from './actions.ts';

type Kind = 'none' | 'period' | 'range' | 'stop';

const DEFAULT_LENGTH = 100n;

function kindOf(loop: Direction['loop']): Kind {
  if (typeof loop !== 'object') return 'period';
  return loop.to === undefined ? 'stop' : 'range';
}

function loopOf(kind: Kind, first: string, last: string): Direction['loop'] {
  if (kind === 'none') return undefined;
  if (kind === 'period') return kind;
  if (kind === 'stop') return checkLoop({ stop: parseGeneration(last) });
  const [from, to] = [parseGeneration(first), parseGeneration(last)];
  if (to <= from) refuse(msg('The loop must end after it begins.'));
  return checkLoop({ from, to });
}

export function LoopForm() {
  const t = useTranslate();
  const store = useLifeStore();
  const close = useClosePopover();
  const loop = useLife(({ doc }) => doc.loop);
  const range = typeof loop === 'object' ? loop : {};
  const { doc, world } = store.getState();
  const present =
    world.generation > doc.start.generation ? world.generation : world.generation + DEFAULT_LENGTH;
  const [kind, setKind] = useState(kindOf(loop));
  const [first, setFirst] = useState(String(range.from ?? doc.start.generation));
  const [last, setLast] = useState(String(range.to ?? range.stop ?? present));
  const [problem, setProblem] = useState<Problem>();

  function submit(event: FormEvent) {
    event.preventDefault();
    const chosen = attempt(() => loopOf(kind, first, last));
    if (!chosen.ok) return setProblem(chosen.error);
    direct(store, { loop: chosen.value });
    close();
  }

  return (
    <form className="pt:flex pt:flex-col pt:gap-3" onSubmit={submit}>
      <Select
        label={t('Playback')}
        value={kind}
        onChange={setKind}
        options={[
          { value: 'period', label: t('Loops one period') },
          { value: 'range', label: t('Loops some generations') },
          { value: 'stop', label: t('Stops at a generation') },
          { value: 'none', label: t('Goes on for ever') },
        ]}
      />
      {kind === 'range' && (
        <div className="pt:grid pt:grid-cols-2 pt:items-end pt:gap-3">
          <TextField label={t('From generation')} value={first} onChange={setFirst} />
          <TextField label={t('Goes back at')} value={last} onChange={setLast} />
        </div>
      )}
      {kind === 'stop' && <TextField label={t('Last generation')} value={last} onChange={setLast} />}
      <FieldError>{problem && t(problem.text)}</FieldError>
      <Button type="submit" variant="primary">
        {t('Apply')}
      </Button>
    </form>
  );
}
