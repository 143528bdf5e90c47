import { useCallback, useState } from 'react';
import { PatternActions, PatternCard, WhenFetched } from '../../../../components/library/index.ts';
import { FieldError } from '../../../../components/ui/index.ts';
import { documentOf } from '../../../../domain/document/index.ts';
import { readPatternText, type Pattern } from '../../../../domain/formats/index.ts';
import { LIFE, nameOfRule } from '../../../../domain/rules/index.ts';
import { hidesFuture } from '../../../../domain/tasks/index.ts';
import { msg, problem, type Result } from '../../../../domain/text/index.ts';
import { emptyWorld, isPlane, PLANE } from '../../../../domain/world/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { myRules } from '../rules/my-rules.ts';
import { fileWorker } from '../worker/file-worker.ts';
import type { ShelfEntry } from '../worker/shelf-job.ts';
import { rulesOnShelf, textOnShelf } from './shelves.ts';

const GONE = { ok: false, error: problem(msg('Its cells are damaged and cannot be opened.')) } as const;

/** How many folders, and perhaps the file itself, two paths have in common. */
const nearness = (path: string, other = '') =>
  path.split('/').filter((_, i, steps) => `${other}/`.startsWith(`${steps.slice(0, i + 1).join('/')}/`))
    .length;

/** Of several rule files with one name, the nearest to the pattern is meant, and the user's own come last. */
async function read(shelf: string, index: number, { path, isSlow }: ShelfEntry): Promise<Result<Pattern>> {
  const input = await textOnShelf(shelf, index);
  if (input === undefined) return GONE;
  if (!isSlow) return readPatternText(input);
  const own = (await rulesOnShelf(shelf)).sort((a, b) => nearness(path, b.path) - nearness(path, a.path));
  const known = [...own, ...(await myRules())];
  const found = await fileWorker.run('read', { input, known, chosen: 0 });
  if (!found.ok) return found;
  return found.value.kind === 'pattern' ? { ok: true, value: found.value.pattern } : GONE;
}

interface ShelfCardProps {
  /** The shelf's key. */
  shelf: string;
  index: number;
  entry: ShelfEntry;
}

export function ShelfCard({ shelf, index, entry }: ShelfCardProps) {
  const t = useTranslate();
  const { name, path, author, about, rule, population } = entry;
  const pattern = useCallback(() => read(shelf, index, entry), [shelf, index, entry]);
  const [isStill, setIsStill] = useState(false);
  const picture = useCallback(async () => {
    const found = entry.isSlow ? undefined : await pattern();
    if (found?.ok) setIsStill(hidesFuture(documentOf(found.value).task));
    return found?.ok ? found.value.world : emptyWorld(LIFE, PLANE);
  }, [entry, pattern]);
  return (
    <PatternCard
      name={name}
      caption={population ? t('{count} {count|cell|cells}', { count: BigInt(population) }) : t('No preview')}
      badge={rule === LIFE.notation ? undefined : rule && (nameOfRule(rule) ?? rule)}
      world={picture}
      speed={isStill ? 0 : undefined}
    >
      {about && <p className="pt:wrap-anywhere">{about}</p>}
      <p className="pt:wrap-anywhere pt:text-muted">{[author, path].filter(Boolean).join(' · ')}</p>
      <WhenFetched get={pattern}>
        {(found) =>
          found.ok ? (
            <PatternActions
              doc={{ ...documentOf(found.value), name }}
              opening={{ follow: isPlane(found.value.world) }}
            />
          ) : (
            <FieldError>{t(found.error.text)}</FieldError>
          )
        }
      </WhenFetched>
    </PatternCard>
  );
}
