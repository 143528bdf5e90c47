import { useLife, useTranslate } from '../../hooks/react/index.ts';
import { Scope, type StyleProps } from '../ui/Scope.tsx';
import { classes } from '../ui/classes.ts';
import { Census } from './Census.tsx';
import { Details } from './Details.tsx';
import { Figures } from './Figures.tsx';
import { RunCounter } from './RunCounter.tsx';
import { Verdict } from './Verdict.tsx';

/**
 * How the board ends, its figures, a population chart and a census. It needs a `LifeProvider`.
 * @example <LifeProvider><Board /><StatsPanel style={{ width: 280 }} /></LifeProvider>
 */
export function StatsPanel({ className, style }: StyleProps) {
  const t = useTranslate();
  // A random fill that has not been played has no objects to point at yet.
  const isBare = useLife(
    ({ doc, furthest, showsDetails }) => !showsDetails && !!doc.soup && furthest === doc.start.generation,
  );
  return (
    <Scope
      role="group"
      aria-label={t('Stats')}
      className={classes('pt:overflow-x-hidden pt:overflow-y-auto pt:bg-surface', className)}
      style={style}
    >
      <Verdict />
      <Figures />
      <RunCounter />
      <Details />
      {!isBare && <Census />}
    </Scope>
  );
}
