import { useState } from 'react';
import { Dialog } from '../../../../components/ui/Dialog.tsx';
import { useTranslate } from '../../../../hooks/react/appearance.tsx';
import { useLifeStore } from '../../../../hooks/react/context.ts';
import { textToCopy } from './clipboard.ts';
import { TextBox } from '../common/TextBox.tsx';

/** For a browser that denies the page its clipboard. */
export default function CopyDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const [text] = useState(() => textToCopy(store.getState()));
  return (
    <Dialog title={t('Copy as RLE')} onClose={onClose}>
      <p className="pt:text-muted">
        {t(
          'The browser did not allow Petri to use the clipboard. Copy this text yourself; the board is unchanged.',
        )}
      </p>
      <TextBox
        data-autofocus
        readOnly
        label="RLE"
        rows={9}
        value={text.ok ? text.value : ''}
        error={text.ok ? undefined : t(text.error.text)}
      />
    </Dialog>
  );
}
