import { Scale } from 'lucide-react';
import { nameOfRule } from '../../domain/life/rules/named.ts';
import { useTranslate } from '../../hooks/appearance.tsx';
import { useLife } from '../../hooks/context.ts';
import { Popover } from '../ui/Popover.tsx';
import { RuleEditor } from './RuleEditor.tsx';
import { SettingButton } from './SettingButton.tsx';

export function RuleButton() {
  const t = useTranslate();
  const notation = useLife(({ world }) => world.rule.notation);
  return (
    <Popover
      label={t('Rule')}
      align="end"
      trigger={
        <SettingButton
          icon={Scale}
          label={t('Rule')}
          value={nameOfRule(notation) ?? t('Custom')}
          detail={notation}
        />
      }
    >
      <RuleEditor />
    </Popover>
  );
}
