import { useLife, useLifeStore, useTranslate } from '../../../../hooks/react/index.ts';
import { CAPTION, Checkbox, Dialog } from '../../../../components/ui/index.ts';
import { SHORTCUTS } from './shortcuts.ts';

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const store = useLifeStore();
  const singleKeys = useLife((state) => state.singleKeys);
  return (
    <Dialog wide title={t('Keyboard shortcuts')} onClose={onClose}>
      <Checkbox
        label={t('Use single keys, such as R and Space, as shortcuts')}
        checked={singleKeys}
        onChange={(wanted) => store.setState({ singleKeys: wanted })}
      />
      <div className="pt:gap-8 pt:sm:columns-2">
        {SHORTCUTS.map(({ title, shortcuts }) => (
          <div key={title.template} className="pt:mb-4 pt:break-inside-avoid">
            <h3 className={CAPTION}>{t(title)}</h3>
            <dl>
              {shortcuts.map(({ keys, label }) => (
                <div
                  key={label.template}
                  className="pt:flex pt:items-center pt:justify-between pt:gap-3 pt:py-0.5"
                >
                  <dt>{t(label)}</dt>
                  <dd className="pt:flex pt:shrink-0 pt:gap-1">
                    {keys.map((key) => (
                      <kbd
                        key={key}
                        className="pt:min-w-6 pt:rounded-md pt:border pt:bg-sunken pt:px-1.5 pt:text-center pt:font-[inherit] pt:text-xs pt:leading-5"
                      >
                        {key === 'Space' ? t('Space') : key}
                      </kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <p className="pt:text-[13px] pt:text-muted">
        {t('On a Mac, ⌘ stands for Ctrl. Press Tab until the board is outlined to get the cell cursor.')}
      </p>
    </Dialog>
  );
}
