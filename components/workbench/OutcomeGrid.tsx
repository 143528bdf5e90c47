import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import { Pictures } from '../library/PatternPicture.tsx';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';

const PAGE = 120;

interface OutcomeSelectProps {
  filters: readonly { value: string; label: string; matches: readonly unknown[] }[];
  value: string;
  onChange: (value: string) => void;
}

/** Chooses which outcomes the grid shows, and counts those of each kind. */
export function OutcomeSelect({ filters, value, onChange }: OutcomeSelectProps) {
  const t = useTranslate();
  const options = filters.map(({ value, label, matches }) => ({
    value,
    label: `${label} (${matches.length})`,
  }));
  return <Select label={t('Outcome')} value={value} options={options} onChange={onChange} />;
}

/** `OutcomeCard`s, a page at a time. It keeps its height, so that controls stay put as it fills or is filtered. */
export function OutcomeGrid({ label, children }: { label: string; children: ReactNode[] }) {
  const t = useTranslate();
  const [mostShown, setMostShown] = useState(PAGE);
  return (
    <Pictures className="pt:-mx-1.5 pt:min-h-dvh">
      <ul aria-label={label} className="pt:grid pt:grid-cols-2 pt:gap-1 pt:sm:grid-cols-4">
        {children.slice(0, mostShown)}
      </ul>
      {children.length > mostShown && (
        <Button className="pt:m-1.5" onClick={() => setMostShown(mostShown + PAGE)}>
          {t('Show more')}
        </Button>
      )}
    </Pictures>
  );
}
