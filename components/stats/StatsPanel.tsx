import { useTranslate } from '../../hooks/react/index.ts';
import { Scope, type StyleProps } from '../ui/Scope.tsx';
import { classes } from '../ui/classes.ts';
import { Census } from './Census.tsx';
import { Figures } from './Figures.tsx';
import { PopulationChart } from './PopulationChart.tsx';
import { RunCounter } from './RunCounter.tsx';
import { Verdict } from './Verdict.tsx';

/**
 * How the board ends, its figures, a population chart and a census. It needs a `LifeProvider`.
 * @example <LifeProvider><Board /><StatsPanel style={{ width: 280 }} /></LifeProvider>
 */
export function StatsPanel({ className, style }: StyleProps) {
  const t = useTranslate();
  return (
    <Scope
      role="group"
      aria-label={t('Stats')}
      className={classes('pt:overflow-x-hidden pt:overflow-y-auto pt:bg-surface', className)}
      style={style}
    >
      <Verdict />
      <Figures />
      <PopulationChart />
      <Census />
      <RunCounter />
    </Scope>
  );
}
