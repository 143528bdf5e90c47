import { Dialog } from '../../../../components/ui/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { useZipChoice } from './zip-choice.ts';

export default function ZipDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const { paths, open } = useZipChoice();

  function choose(path: string) {
    onClose();
    void open(path);
  }

  return (
    <Dialog title={t('Choose a pattern from the zip')} onClose={onClose}>
      <ul>
        {paths.map((path) => (
          <li key={path}>
            <button
              type="button"
              className="pt:w-full pt:rounded-md pt:px-2 pt:py-2 pt:text-left pt:wrap-anywhere pt:hover:bg-sunken pt:pointer-coarse:py-3"
              onClick={() => choose(path)}
            >
              {path}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
