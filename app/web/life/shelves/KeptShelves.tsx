import { FolderOpen, FolderArchive, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { LongShelf, type OwnShelves } from '../../../../components/library/index.ts';
import {
  Button,
  CAPTION,
  Caution,
  FieldError,
  IconButton,
  Question,
} from '../../../../components/ui/index.ts';
import { searchIndex, type TextSearch } from '../../../../domain/patterns/index.ts';
import { excerpt, type Message } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { pickFile, pickFolder } from '../../shell/files.ts';
import { NameDialog } from '../common/NameDialog.tsx';
import { offerFolder, offerZip } from './offer.ts';
import { ShelfCard } from './ShelfCard.tsx';
import { deleteShelf, refreshShelves, renameShelf, useShelves, type KeptShelf } from './shelves.ts';

const cardOf = ({ key, entries }: KeptShelf, index: number) => (
  <ShelfCard key={index} shelf={key} index={index} entry={entries[index]!} />
);

const indexes = new WeakMap<KeptShelf['entries'], TextSearch<number>>();

function search(shelf: KeptShelf, query: string, allowsSlips: boolean): ReactElement[] {
  const { entries } = shelf;
  const describe = (index: number) => {
    const { name, path, author, rule, about } = entries[index]!;
    // A search keeps a slash inside its word.
    return { names: [name], facts: [path.replaceAll('/', ' '), author, rule].join(' ; '), about };
  };
  if (!indexes.has(entries)) indexes.set(entries, searchIndex([...entries.keys()], describe));
  return indexes.get(entries)!(query, allowsSlips).map((index) => cardOf(shelf, index));
}

function ShelfContent({ shelf }: { shelf: KeptShelf }) {
  const t = useTranslate();
  const [doing, setDoing] = useState<'renaming' | 'deleting'>();
  const [trouble, setTrouble] = useState<Message>();
  const { name, entries, unread } = shelf;
  return (
    <>
      <div className="pt:flex pt:items-center pt:text-[13px] pt:text-muted">
        <p className="pt:flex-1">
          {t('{count} {count|pattern|patterns}, kept in this browser.', { count: entries.length })}
        </p>
        <IconButton small icon={Pencil} label={t('Rename')} onClick={() => setDoing('renaming')} />
        <IconButton
          small
          icon={Trash2}
          label={t('Delete')}
          tipAt="above-end"
          onClick={() => setDoing('deleting')}
        />
      </div>
      {doing === 'deleting' && (
        <Question
          text={t('Delete the shelf “{name}”? The files that it came from stay as they are.', {
            name: excerpt(name),
          })}
        >
          <Button small onClick={() => setDoing(undefined)}>
            {t('Cancel')}
          </Button>
          <Button small variant="primary" onClick={() => void deleteShelf(shelf).then(setTrouble)}>
            {t('Delete for good')}
          </Button>
        </Question>
      )}
      {trouble && <FieldError>{t(trouble)}</FieldError>}
      {unread.length > 0 && (
        <Caution>
          {t('Files that could not be read: {count} ({names}).', {
            count: unread.length,
            names: excerpt(unread.join(', '), 120),
          })}
        </Caution>
      )}
      <LongShelf label={name} cards={entries.map((_, index) => cardOf(shelf, index))} />
      {doing === 'renaming' && (
        <NameDialog
          title={t('Rename the shelf')}
          action={t('Rename')}
          initialName={name}
          onSubmit={(chosen) => renameShelf(shelf, chosen)}
          onClose={() => setDoing(undefined)}
        />
      )}
    </>
  );
}

/** The user's shelves for the library, read now and again whenever the user comes back from another tab. */
export function useKeptShelves(): OwnShelves {
  const { shelves, latest } = useShelves();
  useEffect(() => {
    const refresh = () => void refreshShelves();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return useMemo(
    () => ({
      latest,
      shelves: shelves.map((shelf) => ({
        id: shelf.key,
        title: shelf.name,
        size: shelf.entries.length,
        content: <ShelfContent key={shelf.key} shelf={shelf} />,
        search: (query, allowsSlips) => search(shelf, query, allowsSlips),
      })),
    }),
    [shelves, latest],
  );
}

export function AddShelf() {
  const t = useTranslate();
  const { unreadable } = useShelves();
  return (
    <div
      role="group"
      aria-label={t('Add a shelf')}
      className="pt:flex pt:flex-col pt:gap-1.5 pt:border-t pt:pt-3"
    >
      <p className={CAPTION}>{t('Add a shelf')}</p>
      <p className="pt:text-[13px] pt:text-muted">
        {t('Keep a whole collection, such as Golly’s or LifeWiki’s, and search it with the rest.')}
      </p>
      <div className="pt:grid pt:grid-cols-2 pt:gap-1.5">
        <Button small icon={FolderArchive} onClick={() => pickFile(offerZip, '.zip')}>
          {t('From a zip…')}
        </Button>
        <Button small icon={FolderOpen} onClick={() => pickFolder(offerFolder)}>
          {t('From a folder…')}
        </Button>
      </div>
      {unreadable > 0 && (
        <Caution>
          {t('Shelves that are damaged or come from a newer Petri: {count}. They are left untouched.', {
            count: unreadable,
          })}
        </Caution>
      )}
    </div>
  );
}
