import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { Checkbox, Segmented, Select } from '../../../../components/ui/index.ts';

export function LookSettings() {
  const t = useTranslate();
  const store = useLifeStore();
  return (
    <>
      <Segmented
        label={t('Colour cells')}
        value={useLife((state) => state.colouring)}
        options={[
          { value: 'state', label: t('Plain') },
          { value: 'age', label: t('By age, with trails') },
        ]}
        onChange={(colouring) => store.setState({ colouring })}
      />
      <Select
        label={t('Palette')}
        value={useLife((state) => state.palette)}
        options={[
          { value: 'petri', label: 'Petri' },
          { value: 'ember', label: t('Ember') },
          { value: 'ocean', label: t('Ocean') },
          { value: 'ink', label: t('Ink') },
          { value: 'clear', label: t('Safe for colour blindness') },
        ]}
        onChange={(palette) => store.setState({ palette })}
      />
      <Checkbox
        label={t('Grid lines')}
        checked={useLife((state) => state.gridLines)}
        onChange={(gridLines) => store.setState({ gridLines })}
      />
    </>
  );
}
