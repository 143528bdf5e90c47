import { Grid3x3, Scale, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { behaviourOf, nameOfRule } from '../../domain/rules/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { isAtStart } from '../../hooks/store/index.ts';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/fields.tsx';
import { Popover } from '../ui/Popover.tsx';
import { RuleEditor } from './RuleEditor.tsx';
import { TOPOLOGY_NAMES, topologyName, topologySize } from './topologies.ts';
import { TopologyForm } from './TopologyForm.tsx';

interface SettingProps {
  icon: LucideIcon;
  label: string;
  value: string;
  detail?: string;
  /** What the button shows, where that is less than the value and its detail. */
  brief?: string;
  children: ReactNode;
}

/**
 * After a run, asks whether a change applies to the start or to the present generation. It stays after a change, so
 * that the form does not shift.
 */
function Subject() {
  const t = useTranslate();
  const store = useLifeStore();
  const hasRun = useLife((state) => !isAtStart(state));
  const fromHere = useLife(({ setsUpFromHere }) => setsUpFromHere);
  const [isShown, setShown] = useState(hasRun);
  if (hasRun && !isShown) setShown(true);
  useEffect(() => () => store.setState({ setsUpFromHere: false }), [store]);
  if (!isShown) return null;
  return (
    <fieldset disabled={!hasRun} className="pt:min-w-0 pt:disabled:opacity-50">
      <Segmented
        label={t('Apply a change')}
        value={fromHere ? 'here' : 'start'}
        options={[
          { value: 'start', label: t('To the drawing') },
          { value: 'here', label: t('From here') },
        ]}
        onChange={(subject) => store.setState({ setsUpFromHere: subject === 'here' })}
      />
    </fieldset>
  );
}

/** A button that shows a setting's value where there is room, and opens its form. */
function Setting({ icon, label, value, detail, brief, children }: SettingProps) {
  const trigger = (
    <Button
      variant="quiet"
      icon={icon}
      tip={label}
      tipAt="above-end"
      aria-label={`${label}: ${value} ${detail ?? ''}`.trim()}
      className="pt:@max-3xl:px-2.25"
    >
      <span className="pt:max-w-44 pt:truncate pt:@max-3xl:hidden">
        {brief ?? value} <span className="pt:font-normal pt:text-muted">{!brief && detail}</span>
      </span>
    </Button>
  );
  return (
    <Popover label={label} align="end" trigger={trigger}>
      <Subject />
      {children}
    </Popover>
  );
}

export function RuleSetting() {
  const t = useTranslate();
  const notation = useLife(({ world }) => world.rule.notation);
  const isOwnName = useLife(({ world }) => behaviourOf(world.rule).isNamed);
  const knownName = nameOfRule(notation);
  const name = knownName ?? (isOwnName ? notation : t('Custom'));
  return (
    <Setting
      icon={Scale}
      label={t('Rule')}
      value={name}
      detail={name === notation ? undefined : notation}
      brief={knownName}
    >
      <RuleEditor />
    </Setting>
  );
}

export function TopologySetting() {
  const t = useTranslate();
  const topology = useLife(({ world }) => world.topology);
  return (
    <Setting
      icon={Grid3x3}
      label={t('Size and edges')}
      value={t(topologyName(topology))}
      detail={topologySize(topology)}
      brief={topologyName(topology) === TOPOLOGY_NAMES.torus ? topologySize(topology) : undefined}
    >
      <TopologyForm />
    </Setting>
  );
}
