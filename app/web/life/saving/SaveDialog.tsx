import { excerpt, msg } from '../../../../domain/text/message.ts';
import { useTranslate } from '../../../../hooks/react/appearance.tsx';
import { useLifeStore } from '../../../../hooks/react/context.ts';
import { announce } from '../../../../hooks/store/notices.ts';
import { useChosenWorld } from '../common/chosen-world.tsx';
import { NameDialog } from './NameDialog.tsx';
import { savePattern } from './patterns.ts';

export default function SaveDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const { start, world, field } = useChosenWorld('start');

  async function save(name: string) {
    const chosen =
      world === start.world ? start : { world: { ...world, generation: 0n }, about: start.about };
    const trouble = await savePattern(chosen, name);
    if (!trouble)
      announce(store, msg('Saved “{name}” in the library, under My patterns.', { name: excerpt(name) }));
    return trouble;
  }

  return (
    <NameDialog
      title={t('Save to My patterns')}
      action={t('Save')}
      initialName={start.about?.name ?? ''}
      onSubmit={save}
      onClose={onClose}
    >
      {field}
      <p className="pt:text-[13px] pt:text-muted">
        {t('It is kept in this browser only. Export My patterns from the library to have a copy.')}
      </p>
    </NameDialog>
  );
}
