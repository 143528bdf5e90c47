import { RotateCcw, StepForward, Trash2 } from 'lucide-react';
import { hasRules } from '../../domain/tasks/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { clear, isAtStart, reset, step } from '../../hooks/store/index.ts';
import { usePlayButton } from '../board/BoardButtons.tsx';
import { StepBackButton } from '../finding/FindingButtons.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Scope, type StyleProps } from '../ui/Scope.tsx';
import { classes } from '../ui/classes.ts';
import { GenerationButton } from './GenerationButton.tsx';
import { LoopBadge } from './LoopBadge.tsx';
import { RandomButton, SNUG_WHEN_NARROW } from './RandomButton.tsx';
import { RuleSetting, TopologySetting } from './Settings.tsx';
import { SpeedControl } from './SpeedControl.tsx';
import { Timeline } from './Timeline.tsx';

function Transport() {
  const t = useTranslate();
  const store = useLifeStore();
  const { label, ...playButton } = usePlayButton();
  // Not `disabled`, which would drop the keyboard's focus on arriving at generation 0.
  const atStart = { 'aria-disabled': useLife(isAtStart), className: 'pt:aria-disabled:text-edge' };
  return (
    <>
      <Button
        variant="primary"
        className="pt:mr-1 pt:w-26 pt:@max-[345px]:mr-0 pt:@max-[345px]:w-21 pt:@max-[345px]:[&_svg]:hidden"
        tip={label}
        shortcut={t('Space')}
        tipAt="above-start"
        {...playButton}
      >
        {label}
      </Button>
      <IconButton
        icon={RotateCcw}
        label={t('Reset')}
        shortcut="Home"
        {...atStart}
        onClick={() => reset(store)}
      />
      <StepBackButton />
      <IconButton icon={StepForward} label={t('Step')} shortcut="." onClick={() => step(store)} />
    </>
  );
}

/**
 * The timeline, playback, speed, Random, Clear, the rule and the board's shape. It needs a `LifeProvider`.
 * @example <LifeProvider><Board /><Controls /></LifeProvider>
 */
export function Controls({ className, style }: StyleProps) {
  const t = useTranslate();
  const store = useLifeStore();
  const inTask = useLife(({ doc }) => hasRules(doc.task));
  return (
    <Scope
      role="group"
      aria-label={t('Controls')}
      className={classes('pt:@container pt:min-w-72 pt:grow-0 pt:bg-surface', className)}
      style={style}
    >
      <div className="pt:mx-2 pt:mt-1.5 pt:flex pt:gap-3 pt:@md:mx-3">
        <Timeline />
        <LoopBadge />
      </div>
      <div className="pt:flex pt:flex-wrap pt:items-center pt:gap-x-4 pt:gap-y-1.5 pt:p-2 pt:@md:px-3">
        <div className="pt:flex pt:min-w-0 pt:grow-999 pt:items-center">
          <Transport />
          <GenerationButton />
        </div>
        <div className="pt:flex pt:grow pt:flex-wrap pt:items-center pt:gap-1.5 pt:@max-md:gap-x-1">
          {!inTask && (
            <>
              <RandomButton />
              <Button
                icon={Trash2}
                className={SNUG_WHEN_NARROW}
                tip={t('Clear')}
                shortcut="C"
                onClick={() => clear(store)}
              >
                {t('Clear')}
              </Button>
            </>
          )}
          <div className="pt:ml-auto pt:flex pt:items-center pt:@3xl:gap-1">
            <SpeedControl />
            <RuleSetting />
            <TopologySetting />
          </div>
        </div>
      </div>
    </Scope>
  );
}
