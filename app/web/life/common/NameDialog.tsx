import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { Button, Dialog, FieldError, TextField } from '../../../../components/ui/index.ts';
import type { Message } from '../../../../domain/text/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';

const MAX_NAME_LENGTH = 120;

interface NameDialogProps {
  title: string;
  action: string;
  initialName: string;
  disabled?: boolean;
  /** Resolves to what went wrong, which keeps the dialog open. */
  onSubmit: (name: string) => Promise<Message | undefined>;
  onClose: () => void;
  children?: ReactNode;
}

export function NameDialog({
  title,
  action,
  initialName,
  disabled,
  onSubmit,
  onClose,
  children,
}: NameDialogProps) {
  const t = useTranslate();
  const formId = useId();
  const [name, setName] = useState(initialName);
  const [nameless, setNameless] = useState(false);
  const [trouble, setTrouble] = useState<Message>();
  const [busy, setBusy] = useState(false);

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (disabled || busy) return;
    setNameless(!name.trim());
    if (!name.trim()) return;
    setBusy(true);
    const failed = await onSubmit(name.trim());
    setBusy(false);
    if (failed) setTrouble(failed);
    else onClose();
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button variant="primary" type="submit" form={formId} disabled={disabled} aria-disabled={busy}>
            {action}
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={(event) => void submit(event)} className="pt:flex pt:flex-col pt:gap-4">
        <TextField
          data-autofocus
          label={t('Name')}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          error={nameless ? t('Give it a name.') : undefined}
          onChange={setName}
          onFocus={({ target }) => target.select()}
        />
        {children}
        <FieldError>{trouble && t(trouble)}</FieldError>
      </form>
    </Dialog>
  );
}
