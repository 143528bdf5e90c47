import { useMemo, useState, type FormEvent } from 'react';
import { soupWorld } from '../../domain/search/index.ts';
import { useSearch, useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { FoundBoard } from './FoundBoard.tsx';

export interface ChosenSoup {
  /** Empty to ask for one. */
  readonly id: string;
  /** The generation at which it settles or dies out. */
  readonly since?: number;
}

/** Any soup of the search's rule and symmetry, by its id. */
export function SoupDialog({ soup: first, onClose }: { soup: ChosenSoup; onClose: () => void }) {
  const t = useTranslate();
  const { rule, symmetry } = useSearch(({ choice }) => choice);
  const [{ id, since }, setSoup] = useState(first);
  const [typed, setTyped] = useState(id);
  const world = useMemo(() => soupWorld(rule, symmetry, id), [rule, symmetry, id]);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (typed.trim() !== id) setSoup({ id: typed.trim() });
  };
  return (
    <Dialog
      wide
      title={t('A soup under {rule}, {symmetry}', { rule: rule.notation, symmetry })}
      onClose={onClose}
    >
      <form onSubmit={submit} className="pt:flex pt:items-end pt:gap-2">
        <TextField
          data-autofocus={first.id === '' || undefined}
          className="pt:flex-1"
          label={t('Soup id, from Petri or Catagolue')}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit">{t('Open')}</Button>
      </form>
      {id && (
        <FoundBoard key={id} shows="soup" world={world} name={id} end={BigInt(Math.floor(since ?? 0))} />
      )}
    </Dialog>
  );
}
