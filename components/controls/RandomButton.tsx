import { ChevronUp, Dices } from 'lucide-react';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { randomise } from '../../hooks/store/index.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Slider } from '../ui/fields.tsx';
import { Popover } from '../ui/Popover.tsx';

/**
 * In a narrow row a button drops its icon and most of its padding, so that long words do not push the settings to a
 * new row.
 */
export const SNUG_WHEN_NARROW =
  'pt:@max-md:max-w-25 pt:@max-md:grow pt:@max-md:px-1 pt:@max-md:text-[13px] pt:@max-md:*:hidden';

export function RandomButton() {
  const t = useTranslate();
  const store = useLifeStore();
  const percent = Math.round(useLife((state) => state.density) * 100);
  return (
    <div className="pt:flex pt:@max-md:max-w-36 pt:@max-md:grow">
      <Button
        icon={Dices}
        className={`pt:rounded-r-none ${SNUG_WHEN_NARROW}`}
        tip={t('Random')}
        shortcut="R"
        tipAt="above-start"
        onClick={() => randomise(store)}
      >
        {t('Random')}
      </Button>
      <Popover
        label={t('Density')}
        trigger={
          <IconButton
            variant="outline"
            icon={ChevronUp}
            label={t('Density')}
            className="pt:-ml-px pt:max-w-7 pt:rounded-l-none"
          />
        }
      >
        <Slider
          label={t('Share of live cells')}
          valueText={t('{percent}%', { percent })}
          min={1}
          max={100}
          value={percent}
          onChange={(value) => store.setState({ density: value / 100 })}
        />
        <Button icon={Dices} onClick={() => randomise(store)}>
          {t('Fill at this density')}
        </Button>
      </Popover>
    </div>
  );
}
