import { useRef, useState } from 'react';
import type { Place } from '../../../../domain/text/index.ts';
import { useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import type { Problem } from '../../../../components/index.ts';
import { Button, Dialog } from '../../../../components/ui/index.ts';
import { useDialog } from '../common/dialogs.ts';
import { TextBox } from '../common/TextBox.tsx';
import { wasJustCopied } from './clipboard.ts';
import { paste } from './pasting.ts';
import { cancelReading, useReading } from './read-input.ts';

const EXAMPLE = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';

function pointAt(field: HTMLTextAreaElement, { line, column }: Place) {
  const lines = field.value.split('\n');
  const at = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, column - 1);
  field.setSelectionRange(at, at + 1);
  field.scrollTop = (field.scrollHeight * at) / field.value.length - field.clientHeight / 2;
}

export default function PasteDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const reading = useReading();
  const field = useRef<HTMLTextAreaElement>(null);
  const isTyped = useRef(false);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem>();

  async function submit() {
    const { doc } = store.getState();
    const refused = await paste(store, text, wasJustCopied(text));
    // What was typed cannot be had again from anywhere else, so it is the user's work even if it has replaced the board.
    if (isTyped.current && store.getState().doc !== doc) store.setState({ origin: 'remade' });
    // Another dialog may have taken this one's place, to ask for the pattern's rule.
    if (!refused && useDialog.getState() === 'paste') onClose();
    if (!refused) return;
    setProblem(refused);
    field.current?.focus();
    if (field.current && refused.place) pointAt(field.current, refused.place);
  }

  function cancel() {
    cancelReading();
    onClose();
  }

  return (
    <Dialog
      title={t('Paste or type a pattern')}
      onClose={cancel}
      actions={
        <>
          <Button onClick={cancel}>{t('Cancel')}</Button>
          <Button variant="primary" disabled={!text.trim()} onClick={() => void submit()}>
            {t('Put on the board')}
          </Button>
        </>
      }
    >
      <p className="pt:text-muted">
        {t(
          'RLE, a picture of . and O, Life 1.05 or 1.06, Macrocell, an apgcode, rows of 0 and 1, or a share link.',
        )}
      </p>
      <TextBox
        data-autofocus
        ref={field}
        label={t('Pattern')}
        rows={9}
        placeholder={EXAMPLE}
        value={text}
        error={problem && t(problem.text)}
        onChange={({ target, nativeEvent }) => {
          isTyped.current ||= (nativeEvent as InputEvent).inputType !== 'insertFromPaste';
          setText(target.value);
          setProblem(undefined);
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && void submit()}
      />
      {reading && (
        <progress aria-label={t('Reading the pattern…')} value={reading.progress} className="pt:w-full" />
      )}
    </Dialog>
  );
}
