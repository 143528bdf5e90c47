import { FileText, LibraryBig, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { missingRuleIn, nameOfRule } from '../../../../domain/rules/index.ts';
import { excerpt, type Problem } from '../../../../domain/text/index.ts';
import { population } from '../../../../domain/world/index.ts';
import { useTranslate } from '../../../../hooks/react/index.ts';
import { PatternPicture, Pictures } from '../../../../components/library/index.ts';
import { Button, Dialog, FieldError, TextField } from '../../../../components/ui/index.ts';
import { offerZip } from '../shelves/offer.ts';
import type { Choice } from '../worker/choices.ts';
import { usePendingChoice } from './opening.ts';

const PAGE_SIZE = 30;

interface ChoiceCardProps {
  choice: Choice;
  title: string;
  isFirst: boolean;
  onChoose: () => void;
}

function ChoiceCard({ choice: { path, world, problem }, title, isFirst, onChoose }: ChoiceCardProps) {
  const t = useTranslate();
  const [hovered, setHovered] = useState(false);
  const missingRule = problem && missingRuleIn(problem);
  const Icon = problem ? TriangleAlert : FileText;
  const captions = [
    path !== title && path,
    world && excerpt(nameOfRule(world.rule.notation) ?? world.rule.notation),
    world && t('{count} {count|cell|cells}', { count: population(world) }),
    problem &&
      (missingRule ? t('Needs the rule {rule}', { rule: excerpt(missingRule) }) : t('Cannot be read')),
  ];
  return (
    <button
      type="button"
      data-autofocus={isFirst || undefined}
      className="pt:group pt:flex pt:min-w-0 pt:flex-col pt:rounded-lg pt:text-[13px] pt:leading-4.5 pt:wrap-anywhere pt:outline-offset-2"
      onClick={onChoose}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      {world ? (
        <PatternPicture
          world={world}
          playing={hovered}
          className="pt:mb-1 pt:aspect-square pt:group-hover:border-accent"
        />
      ) : (
        <span className="pt:mb-1 pt:grid pt:aspect-square pt:w-full pt:place-items-center pt:rounded-lg pt:border pt:bg-sunken pt:text-muted">
          <Icon aria-hidden />
        </span>
      )}
      <span className="pt:line-clamp-3 pt:font-medium">{title}</span>{' '}
      <span className="pt:text-xs pt:text-muted">{captions.filter(Boolean).join(' · ')}</span>
    </button>
  );
}

export default function ChoiceDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslate();
  const { choices, take, zip } = usePendingChoice();
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE_SIZE);
  const [refused, setRefused] = useState<Problem>();
  const sought = query.trim().toLowerCase();
  const found = choices
    .map((choice, index) => {
      const title = choice.name || choice.path || t('Pattern {number}', { number: index + 1 });
      return { choice, index, title };
    })
    .filter(({ choice, title }) => `${title} ${choice.path ?? ''}`.toLowerCase().includes(sought));

  function choose({ problem }: Choice, index: number) {
    if (problem && !missingRuleIn(problem)) return setRefused(problem);
    onClose();
    void take(index);
  }

  return (
    <Dialog
      wide={choices.length > 3}
      title={t('Choose among {count} {count|pattern|patterns}', { count: choices.length })}
      onClose={onClose}
      actions={
        (refused || zip) && (
          <>
            {refused && <FieldError>{t(refused.text)}</FieldError>}
            {zip && (
              <Button icon={LibraryBig} onClick={() => offerZip(zip)}>
                {t('Keep as a shelf…')}
              </Button>
            )}
          </>
        )
      }
    >
      {choices.length > PAGE_SIZE && (
        <TextField type="search" label={t('Search patterns')} value={query} onChange={setQuery} />
      )}
      <Pictures className="pt:grid pt:grid-cols-[repeat(auto-fill,minmax(120px,1fr))] pt:gap-3">
        {found.slice(0, shown).map(({ choice, index, title }) => (
          <ChoiceCard
            key={index}
            choice={choice}
            title={title}
            isFirst={index === 0}
            onChoose={() => choose(choice, index)}
          />
        ))}
      </Pictures>
      {found.length === 0 && <p className="pt:text-muted">{t('No name matches. Try fewer letters.')}</p>}
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t('Show more')}</Button>}
    </Dialog>
  );
}
