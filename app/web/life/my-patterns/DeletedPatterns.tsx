import { Trash2, Undo2 } from 'lucide-react';
import { IconButton } from '../../../../components/ui/index.ts';
import { excerpt, type Message } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { deleteForGood, nameOf, restorePattern, useCollection } from './patterns.ts';

/** `onChange` gets what went wrong, if anything did. */
export function DeletedPatterns({ onChange }: { onChange: (failure?: Message) => void }) {
  const t = useTranslate();
  const deleted = useCollection((collection) => collection.deleted);
  if (deleted.length === 0) return null;
  return (
    <details className="pt:border-t pt:pt-2 pt:text-[13px]">
      <summary className="pt:cursor-pointer pt:py-1 pt:text-muted pt:pointer-coarse:py-3">
        {t('Deleted patterns: {count}', { count: deleted.length })}
      </summary>
      <ul>
        {deleted.map((pattern) => {
          const name = excerpt(nameOf(pattern.record));
          return (
            <li key={pattern.key} className="pt:flex pt:items-center pt:gap-1">
              <span className="pt:min-w-0 pt:flex-1 pt:truncate">{nameOf(pattern.record)}</span>
              <IconButton
                small
                icon={Undo2}
                label={t('Restore “{name}”', { name })}
                onClick={() => void restorePattern(pattern).then(onChange)}
              />
              <IconButton
                small
                icon={Trash2}
                label={t('Delete “{name}” for good', { name })}
                onClick={() => void deleteForGood(pattern).then(onChange)}
              />
            </li>
          );
        })}
      </ul>
    </details>
  );
}
