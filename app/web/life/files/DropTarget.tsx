import { FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { isTyping, showDialog } from '../common/dialogs.ts';
import { offerDroppedFolder } from '../shelves/offer.ts';
import { receiveTransfer } from './clipboard.ts';

/** Takes a file or a text that is dropped anywhere on the page, and shows that it will. */
export function DropTarget() {
  const t = useTranslate();
  const store = useLifeStore();
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    let fromThisPage = false;
    // A field keeps dropped text, but a file would make the browser leave the page.
    const takes = (event: DragEvent) => {
      const types = event.dataTransfer?.types ?? [];
      return !fromThisPage && (types.includes('Files') || (types.includes('text/plain') && !isTyping(event)));
    };
    const hover = (event: DragEvent) => {
      setHovering(takes(event));
      if (takes(event)) event.preventDefault();
    };
    const drop = (event: DragEvent) => {
      setHovering(false);
      if (!takes(event)) return;
      event.preventDefault();
      showDialog(null);
      if (!offerDroppedFolder(event.dataTransfer!)) receiveTransfer(store, event.dataTransfer!);
    };
    const listening = new AbortController();
    addEventListener('dragstart', () => (fromThisPage = true), listening);
    addEventListener('dragend', () => (fromThisPage = false), listening);
    addEventListener('dragenter', hover, listening);
    addEventListener('dragover', hover, listening);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setHovering(false), listening);
    addEventListener('drop', drop, listening);
    return () => listening.abort();
  }, [store]);

  if (!hovering) return null;
  return (
    <div className="pt:pointer-events-none pt:fixed pt:inset-0 pt:z-50 pt:bg-surface/90 pt:p-4">
      <div className="pt:flex pt:h-full pt:flex-col pt:items-center pt:justify-center pt:gap-2 pt:rounded-2xl pt:border-2 pt:border-dashed pt:border-accent pt:p-4 pt:text-center">
        <FileUp size={36} aria-hidden className="pt:text-accent" />
        <p className="pt:text-lg pt:font-semibold">{t('Drop the pattern to open it')}</p>
        <p className="pt:text-muted">
          {t('RLE, plaintext, Life 1.05 and 1.06, Macrocell and more, gzipped or not.')}
        </p>
      </div>
    </div>
  );
}
