import { useState, type FormEvent } from 'react';
import { SYMMETRIES } from '../../domain/search/index.ts';
import { attempt, msg, type Problem } from '../../domain/text/index.ts';
import { useSearch, useTranslate } from '../../hooks/react/index.ts';
import { ruleToSearch } from '../../hooks/store/index.ts';
import { PortraitButton } from '../controls/PortraitButton.tsx';
import { RuleMenu } from '../controls/RuleMenu.tsx';
import { Button } from '../ui/Button.tsx';
import { Select, Slider, TextField } from '../ui/fields.tsx';

const SYMMETRY_GROUPS = {
  C1: msg('No symmetry'),
  C2: msg('A half turn'),
  C4: msg('A quarter turn'),
  D2: msg('One mirror'),
  D4: msg('Two mirrors'),
  D8: msg('Four mirrors'),
};

export function RuleForm({ onPortrait }: { onPortrait: () => void }) {
  const t = useTranslate();
  const { rule, symmetry } = useSearch(({ choice }) => choice);
  const choose = useSearch((state) => state.choose);
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<Problem>();

  function apply(text: string) {
    const read = attempt(() => ruleToSearch(text));
    setProblem(read.ok ? undefined : read.error);
    if (!read.ok) return;
    setTyped(undefined);
    void choose({ rule: read.value, symmetry });
  }
  const submit = (event: FormEvent) => {
    event.preventDefault();
    apply(typed ?? rule.notation);
  };

  return (
    <>
      <RuleMenu rule={rule} families={['life', 'generations']} onChoose={apply} />
      <form onSubmit={submit} className="pt:flex pt:items-start pt:gap-2">
        <TextField
          className="pt:flex-1"
          label={t('Rule string')}
          value={typed ?? rule.notation}
          error={problem && t(problem.text)}
          onChange={setTyped}
        />
        <Button type="submit" className="pt:mt-5">
          {t('Apply')}
        </Button>
      </form>
      <Select
        label={t('Symmetry of the soups')}
        value={symmetry}
        options={SYMMETRIES.map((value) => ({
          value,
          label: `${value} · ${t(SYMMETRY_GROUPS[value.slice(0, 2) as keyof typeof SYMMETRY_GROUPS])}`,
        }))}
        onChange={(chosen) => void choose({ rule, symmetry: chosen })}
      />
      <p className="pt:text-[13px] pt:text-muted">{t('Each rule and symmetry keeps a search of its own.')}</p>
      <PortraitButton onShow={onPortrait} />
    </>
  );
}

export function CoresForm({ most }: { most: number }) {
  const t = useTranslate();
  const cores = useSearch((state) => state.cores);
  const setCores = useSearch((state) => state.setCores);
  return (
    <>
      <Slider
        label={t('Processor cores')}
        valueText={t('{cores} of {most}', { cores, most })}
        value={cores}
        min={1}
        max={most}
        onChange={setCores}
      />
      <p className="pt:text-[13px] pt:text-muted">{t('More cores search faster, and use more power.')}</p>
    </>
  );
}
