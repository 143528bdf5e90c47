import {
  createContext,
  useContext,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslate } from '../../hooks/react/index.ts';
import { Button } from '../ui/Button.tsx';
import { PatternPicture, Pictures, type PatternPictureProps } from './PatternPicture.tsx';

const Choice = createContext<{ chosen?: string; choose: (card?: string) => void }>({ choose: () => {} });

/** A grid of cards, of which one at a time shows its details. */
export function PatternShelf({ label, children }: { label: string; children: ReactNode }) {
  const [chosen, choose] = useState<string>();
  const choice = useMemo(() => ({ chosen, choose }), [chosen]);
  return (
    <Choice.Provider value={choice}>
      {/* Dense packing lets the details follow their card in tab order, yet stand below its whole row. */}
      <Pictures
        role="group"
        aria-label={label}
        className="pt:grid pt:grid-flow-dense pt:grid-cols-[repeat(auto-fill,minmax(86px,1fr))] pt:gap-x-2 pt:gap-y-3"
      >
        {children}
      </Pictures>
    </Choice.Provider>
  );
}

const PAGE_SIZE = 60;

interface LongShelfProps {
  label: string;
  cards: readonly ReactElement[];
  /** How many to begin with. */
  first?: number;
}

/** A shelf of so many cards that it shows only the first, and more on request. */
export function LongShelf({ label, cards, first = PAGE_SIZE }: LongShelfProps) {
  const t = useTranslate();
  const [shown, setShown] = useState(first);
  return (
    <>
      <PatternShelf label={label}>{cards.slice(0, shown)}</PatternShelf>
      {cards.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>
          {t('Show more ({count} left)', { count: cards.length - shown })}
        </Button>
      )}
    </>
  );
}

function Details({ id, name, children }: { id: string; name: string; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView?.({ block: 'nearest' });
  }, []);
  return (
    <div
      ref={ref}
      id={id}
      role="group"
      aria-label={name}
      className="pt:col-span-full pt:flex pt:min-w-0 pt:flex-col pt:gap-1.5 pt:rounded-xl pt:border pt:border-accent pt:bg-raised pt:p-3 pt:text-[13px]"
    >
      <p className="pt:text-sm pt:font-semibold pt:wrap-anywhere">{name}</p>
      {children}
    </div>
  );
}

interface PatternCardProps extends Pick<PatternPictureProps, 'world' | 'speed'> {
  name: string;
  caption: string;
  /** A word or two over the picture. */
  badge?: string;
  /** The details, shown once the card is chosen. */
  children: ReactNode;
}

/** Small enough for the longest word to fit across the card unbroken. A letter is at most about 0.62 em wide. */
function sizeToFit(name: string): string {
  const letters = Math.max(1, ...name.split(/\s|(?<=-)/).map((word) => word.length));
  return `clamp(9px, ${(100 / (0.62 * letters)).toFixed(1)}cqw, 12px)`;
}

/** For a `PatternShelf`. Its picture plays under the pointer and while it has the focus. */
export function PatternCard({ name, caption, badge, world, speed, children }: PatternCardProps) {
  const id = useId();
  const { chosen, choose } = useContext(Choice);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const expanded = chosen === id;
  return (
    <>
      <button
        type="button"
        aria-expanded={expanded}
        aria-controls={expanded ? id : undefined}
        className="pt:group pt:@container pt:relative pt:flex pt:min-w-0 pt:flex-col pt:rounded-lg pt:text-xs pt:leading-4 pt:outline-offset-2"
        onClick={(event) => {
          // Safari does not focus a button that is tapped, and a finger has no other way to play the picture.
          event.currentTarget.focus();
          choose(expanded ? undefined : id);
        }}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      >
        <PatternPicture
          world={world}
          speed={speed}
          playing={hovered || focused}
          className="pt:mb-1 pt:aspect-square pt:group-hover:border-edge pt:group-aria-expanded:border-accent pt:group-aria-expanded:shadow-chosen"
        />
        <span
          className="pt:line-clamp-3 pt:w-full pt:font-medium pt:text-ellipsis pt:group-aria-expanded:text-accent"
          style={{ fontSize: sizeToFit(name) }}
        >
          {name}
        </span>{' '}
        <span className="pt:text-[11px] pt:text-muted">{caption}</span>{' '}
        {badge && (
          <span className="pt:absolute pt:top-1 pt:left-1 pt:max-w-[calc(100%-8px)] pt:truncate pt:rounded-sm pt:bg-sunken pt:px-1 pt:text-[10px] pt:font-medium pt:text-muted">
            {badge}
          </span>
        )}
      </button>
      {expanded && (
        <Details id={id} name={name}>
          {children}
        </Details>
      )}
    </>
  );
}
