import { restarted } from '../../../../domain/document/index.ts';
import { excerpt, msg } from '../../../../domain/text/index.ts';
import { occupiedBox } from '../../../../domain/world/index.ts';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { announce } from '../../../../hooks/store/index.ts';
import { Caution } from '../../../../components/ui/index.ts';
import { useChosenWorld } from '../common/chosen-world.tsx';
import { raiseAlert } from '../../shell/alerts.ts';
import { requestPersistence } from '../../shell/storage.ts';
import { exportPatterns, MAY_BE_CLEARED } from './exchange.ts';
import { NameDialog } from '../common/NameDialog.tsx';
import { savePattern, useCollection } from './patterns.ts';

/** A refusal is announced with the first pattern only. After that, My patterns shows it. */
async function protectPatterns() {
  const isFirst = useCollection.getState().patterns?.length === 1;
  const isPersistent = await requestPersistence();
  if (isPersistent || !isFirst) return;
  raiseAlert({
    tone: 'info',
    text: MAY_BE_CLEARED,
    action: { label: msg('Export a copy'), run: exportPatterns },
  });
}

export default function SaveDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const { doc, world, field } = useChosenWorld();
  const isEmpty = !occupiedBox(world);

  async function save(name: string) {
    const chosen = world === doc.start ? doc : restarted(doc, world);
    const trouble = await savePattern({ ...chosen, name });
    if (trouble) return trouble;
    announce(store, msg('Saved “{name}” in the library, under My patterns.', { name: excerpt(name) }));
    void protectPatterns();
    return undefined;
  }

  return (
    <NameDialog
      title={t('Save to My patterns')}
      action={t('Save')}
      initialName={doc.name ?? ''}
      disabled={isEmpty}
      onSubmit={save}
      onClose={onClose}
    >
      {field}
      {isEmpty && <Caution>{t('There are no live cells to save. Draw or open a pattern first.')}</Caution>}
      <p className="pt:text-[13px] pt:text-muted">
        {t('It is kept in this browser only. Export My patterns from the library to have a copy.')}
      </p>
    </NameDialog>
  );
}
