import { ChevronUp, Dices } from 'lucide-react';
import { useLife, useLifeStore, useTranslate } from '../../hooks/react/index.ts';
import { randomise } from '../../hooks/store/index.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Popover } from '../ui/Popover.tsx';
import { Slider } from '../ui/fields.tsx';

export function RandomButton() {
  const t = useTranslate();
  const store = useLifeStore();
  const percent = Math.round(useLife((state) => state.density) * 100);
  return (
    <div className="pt:flex">
      <Button
        icon={Dices}
        className="pt:rounded-r-none pt:@max-md:*:hidden"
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
