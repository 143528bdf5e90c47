import { Gauge } from 'lucide-react';
import { msg } from '../../domain/text/index.ts';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { setSpeed, sliderStopOf, SPEEDS } from '../../hooks/store/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { Popover } from '../ui/Popover.tsx';
import { Slider } from '../ui/fields.tsx';

const SPEED_NAMES = { max: msg('Fastest'), exponential: msg('Doubling') };

/** In the bar where there is room, and behind a button where there is not. */
export function SpeedControl() {
  const t = useTranslate();
  const store = useLifeStore();
  const speed = useLife((state) => state.speed);
  const slider = {
    label: t('Speed'),
    valueText: typeof speed === 'number' ? t('{speed} gen/s', { speed }) : t(SPEED_NAMES[speed]),
    min: 0,
    max: SPEEDS.length - 1,
    value: sliderStopOf(speed),
    onChange: (stop: number) => setSpeed(store, SPEEDS[stop]!),
  };
  return (
    <>
      <Slider {...slider} className="pt:mx-3 pt:-my-1 pt:w-40 pt:@max-xl:hidden" />
      <Popover
        label={t('Speed')}
        trigger={<IconButton icon={Gauge} label={t('Speed')} className="pt:@xl:hidden" />}
      >
        <Slider {...slider} />
      </Popover>
    </>
  );
}
