import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { Button } from '../../../../components/ui/index.ts';
import { TextBox } from '../common/TextBox.tsx';
import { writeClipboard } from '../../shell/files.ts';

interface CopyableProps {
  label: string;
  /** The button's words. */
  action: string;
  text: string;
  /** Whether the text has been put on the clipboard already. */
  copied?: boolean;
  /** Whether to show the text only if it has to be copied by hand. */
  isWithheld?: boolean;
}

/** A text with a button that copies it. Where the clipboard is denied, it is selected for the user to copy. */
export function Copyable({ label, action, text, copied: already, isWithheld }: CopyableProps) {
  const t = useTranslate();
  const field = useRef<HTMLTextAreaElement>(null);
  const [clicked, setClicked] = useState<boolean>();
  const copied = clicked ?? already;
  // Safari refuses any copy but the button's, so only a refusal of that is worth a message.
  const refused = clicked === false;

  async function copy() {
    const wasAllowed = await writeClipboard(text);
    // The text must be in its field before that selects it.
    flushSync(() => setClicked(wasAllowed));
    if (!wasAllowed) field.current?.focus();
  }

  return (
    <div className="pt:flex pt:flex-col pt:gap-2">
      <TextBox
        readOnly
        ref={field}
        label={label}
        rows={4}
        className="pt:field-sizing-content pt:max-h-56 pt:break-all"
        placeholder={isWithheld ? t('The text is not shown, as it may give the answer away.') : undefined}
        value={isWithheld && !refused ? '' : text}
      />
      <div className="pt:flex pt:items-center pt:justify-between pt:gap-3">
        <p role="status" className="pt:flex pt:items-center pt:gap-1.5 pt:text-[13px]">
          {copied && <Check size={16} aria-hidden className="pt:text-accent" />}
          {copied && t('Copied.')}
          {refused && t('The browser did not allow copying. Copy the text yourself.')}
        </p>
        <Button small icon={Copy} onClick={() => void copy()}>
          {action}
        </Button>
      </div>
    </div>
  );
}
