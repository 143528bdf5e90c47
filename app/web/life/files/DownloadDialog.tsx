import { Download } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { Button, Dialog, download, FieldError, Select } from '../../../../components/ui/index.ts';
import { hasDirection, startingAt } from '../../../../domain/document/index.ts';
import { WRITABLE_FORMATS, type WritableFormat } from '../../../../domain/formats/index.ts';
import { msg, type Message } from '../../../../domain/text/index.ts';
import { useTask, useTranslate } from '../../../../hooks/react/index.ts';
import { Caution } from '../common/Caution.tsx';
import { TextBox } from '../common/TextBox.tsx';
import { useChosenWorld } from '../common/chosen-world.tsx';
import { fileWorker } from '../worker/file-worker.ts';

const PREVIEW_LENGTH = 4000;

const PURPOSES: Record<WritableFormat, Message> = {
  rle: msg('The usual format. It keeps the rule, the board and the comments.'),
  plaintext: msg('A picture of . and O that anyone can read, for small patterns.'),
  life106: msg('The coordinates of each live cell, which are easy for a program to read.'),
  macrocell: msg('Golly’s format for huge patterns with repeated parts.'),
  apgcode: msg('A one-line name for a still life, an oscillator or a spaceship.'),
};

export default function DownloadDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const { doc, world, field } = useChosenWorld();
  const [format, setFormat] = useState<WritableFormat>('rle');

  useEffect(() => fileWorker.hold(), []);
  const write = useCallback(
    (signal: AbortSignal) => fileWorker.run('file', { doc: startingAt(doc, world), format }, { signal }),
    [doc, world, format],
  );
  const result = useTask(write);
  const file = result?.ok ? result.value : undefined;
  const { extension, lossless } = WRITABLE_FORMATS.find((known) => known.format === format)!;
  const preview =
    file && (file.text.length > PREVIEW_LENGTH ? `${file.text.slice(0, PREVIEW_LENGTH)}…` : file.text);
  return (
    <Dialog
      title={t('Download')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button
            variant="primary"
            icon={Download}
            disabled={!file}
            onClick={() => {
              download(doc.name ?? '', extension, file!.text);
              onClose();
            }}
          >
            {t('Download')}
          </Button>
        </>
      }
    >
      <div className="pt:flex pt:flex-col pt:gap-1.5">
        <Select
          label={t('Format')}
          value={format}
          onChange={setFormat}
          options={WRITABLE_FORMATS.map((known) => ({
            value: known.format,
            label: `${known.label} (.${known.extension})`,
          }))}
        />
        <p className="pt:text-[13px] pt:text-muted">{t(PURPOSES[format])}</p>
      </div>
      {field}
      {result?.ok === false ? (
        <FieldError>{t(result.error.text)}</FieldError>
      ) : (
        <TextBox
          readOnly
          label={t('Preview')}
          rows={6}
          wrap="off"
          className="pt:whitespace-pre"
          placeholder={t('Writing…')}
          value={preview ?? ''}
        />
      )}
      {file && !lossless && hasDirection(doc) && (
        <Caution>{t('This format loses the script and the labels, or their place. RLE keeps them.')}</Caution>
      )}
      {file?.warnings.map(({ message, text }) => (
        <Caution key={message}>{t(text)}</Caution>
      ))}
    </Dialog>
  );
}
