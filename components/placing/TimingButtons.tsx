import { ArrowUp, StepBack, StepForward } from 'lucide-react';
import { behaviourOf } from '../../domain/rules/index.ts';
import { SPACINGS } from '../../domain/view/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { nudgeShip, stepShape } from '../../hooks/store/index.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useMotion } from './use-motion.ts';

/** They act on the shape that hovers, or else on the selection. Only a ship can be nudged. */
export function TimingButtons() {
  const t = useTranslate();
  const store = useLifeStore();
  const motion = useMotion();
  const nudges = [
    { nudge: 'back', label: t('Back along its lane'), shortcut: 'Z', turn: 180 },
    { nudge: 'ahead', label: t('Ahead along its lane'), shortcut: 'A', turn: 0 },
    { nudge: 'left', label: t('To the lane on its left'), shortcut: 'Q', turn: -90 },
    { nudge: 'right', label: t('To the lane on its right'), shortcut: 'W', turn: 90 },
  ] as const;
  const { across, down, slide } = useLife(({ world }) => SPACINGS[behaviourOf(world.rule).lattice]);
  const heading = motion
    ? (Math.atan2(motion.dx * across + motion.dy * slide, -motion.dy * down) * 180) / Math.PI
    : 0;
  return (
    <div className="pt:flex">
      <IconButton
        small
        icon={StepBack}
        label={t('Step it back')}
        shortcut="J"
        onClick={() => stepShape(store, 'back')}
      />
      <IconButton
        small
        icon={StepForward}
        label={t('Step it forward')}
        shortcut="K"
        onClick={() => stepShape(store, 'forward')}
      />
      {nudges.map(({ nudge, label, shortcut, turn }) => (
        <Button
          key={nudge}
          small
          variant="quiet"
          aria-label={label}
          tip={label}
          shortcut={shortcut}
          disabled={!motion}
          className="pt:w-8 pt:px-0!"
          onClick={() => nudgeShip(store, nudge)}
        >
          <ArrowUp size={16} aria-hidden style={{ rotate: `${heading + turn}deg` }} />
        </Button>
      ))}
    </div>
  );
}
