import { CAPTION, Dialog } from '../../../../components/ui/index.ts';
import { useLife, useTranslate } from '../../../../hooks/react/index.ts';
import { isFutureHidden } from '../../../../hooks/store/index.ts';

export default function AboutDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const { name, author, notes, soup } = useLife(({ doc }) => doc);
  const isHidden = useLife(isFutureHidden);
  const facts = [
    [t('Name'), name],
    [t('Author'), author],
    [
      t('Comments'),
      notes?.trim() && (isHidden ? t('The task keeps this back until you have earned it.') : notes.trim()),
    ],
    [t('Seed of the random fill'), soup && String(soup.seed)],
  ].filter(([, text]) => text);
  return (
    <Dialog title={t('About this pattern')} onClose={onClose}>
      {facts.length === 0 ? (
        <p className="pt:text-muted">
          {t(
            'This pattern has no name, author or comments. You can name it when you save it to My patterns.',
          )}
        </p>
      ) : (
        <dl className="pt:flex pt:flex-col pt:gap-3">
          {facts.map(([label, text], index) => (
            <div key={index}>
              <dt className={CAPTION}>{label}</dt>
              <dd className="pt:wrap-anywhere pt:whitespace-pre-wrap">{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </Dialog>
  );
}
