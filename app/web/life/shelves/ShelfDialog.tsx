import { useEffect, useRef, useState } from 'react';
import { belongsInCollection, requireInputSize, type NamedBytes } from '../../../../domain/formats/index.ts';
import { attempt, msg, type Message } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { togglePanel, usePanels } from '../common/panels.ts';
import { NameDialog } from '../common/NameDialog.tsx';
import { fileWorker } from '../worker/file-worker.ts';
import { useOfferedShelf, type Source } from './offer.ts';
import { keepShelf } from './shelves.ts';

const UNREADABLE = msg('The browser could not read the files. They may have been moved.');

/** The bytes of those files that may hold patterns, or what went wrong. */
async function bytesOf(source: Source): Promise<NamedBytes[] | Message> {
  const wanted = source.filter(([path]) => !path || belongsInCollection(path));
  const allowed = attempt(() => requireInputSize(wanted.reduce((sum, [, file]) => sum + file.size, 0)));
  if (!allowed.ok) return allowed.error.text;
  wanted.sort(([a], [b]) => (a < b ? -1 : 1));
  return Promise.all(
    wanted.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const),
  );
}

export default function ShelfDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const offered = useOfferedShelf();
  const [progress, setProgress] = useState<number>();
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);

  async function keep(name: string): Promise<Message | undefined> {
    reading.current = new AbortController();
    const { signal } = reading.current;
    const files = await Promise.resolve(offered.files())
      .then(bytesOf)
      .catch(() => UNREADABLE);
    if (!Array.isArray(files)) return files;
    const read = await fileWorker.run('shelve', files, { signal, onProgress: setProgress });
    const trouble = read.ok ? await keepShelf(name, read.value) : read.error.text;
    if (!trouble && !usePanels.getState().library) togglePanel('library');
    return trouble;
  }

  return (
    <NameDialog
      title={t('Keep as a shelf')}
      action={t('Keep')}
      initialName={offered.name}
      onSubmit={(name) => {
        setProgress(0);
        return keep(name).finally(() => setProgress(undefined));
      }}
      onClose={onClose}
    >
      <p className="pt:text-[13px] pt:text-muted">
        {t('Its patterns are copied into this browser, and the library’s search finds them with the rest.')}
      </p>
      {progress !== undefined && (
        <progress
          aria-label={t('Reading {name}…', { name: offered.name })}
          value={progress}
          className="pt:w-full"
        />
      )}
    </NameDialog>
  );
}
