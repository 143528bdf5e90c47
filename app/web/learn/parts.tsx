// The pieces that the views of /learn share.
import { ArrowLeft, Check, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ComponentPropsWithoutRef, type ReactNode } from 'react';
import { classes } from '../../../components/ui/index.ts';
import type { Message } from '../../../domain/text/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { OVERVIEW } from './address.ts';

export const CARD = 'pt:rounded-2xl pt:border pt:bg-raised';

const LINK_LOOKS = {
  primary: 'pt:bg-accent pt:text-on-accent pt:hover:bg-accent/90',
  outline: 'pt:border pt:bg-raised pt:hover:border-edge',
  quiet: 'pt:text-muted pt:hover:bg-ink/7 pt:hover:text-ink',
};

interface LinkButtonProps extends ComponentPropsWithoutRef<'a'> {
  variant?: keyof typeof LINK_LOOKS;
  icon?: LucideIcon;
}

export const LinkButton = ({
  variant = 'outline',
  icon: Icon,
  className,
  children,
  ...link
}: LinkButtonProps) => (
  <a
    {...link}
    className={classes(
      'pt:inline-flex pt:min-h-9 pt:items-center pt:justify-center pt:gap-1.5 pt:rounded-lg pt:px-3 pt:py-1 pt:font-medium pt:no-underline pt:pointer-coarse:min-h-11 pt:pointer-coarse:min-w-11',
      LINK_LOOKS[variant],
      className,
    )}
  >
    {Icon && <Icon size={16} aria-hidden />}
    {children}
  </a>
);

let hasNavigated = false;
addEventListener('hashchange', () => (hasNavigated = true));

/** A view's heading. It takes the focus from the link that led here, which is gone. */
export function ViewTitle({
  className = 'pt:text-2xl',
  children,
}: {
  className?: string;
  children: ReactNode;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (hasNavigated) heading.current!.focus();
  }, []);
  return (
    <h2
      ref={heading}
      tabIndex={-1}
      className={classes('pt:font-semibold pt:wrap-anywhere pt:outline-none', className)}
    >
      {children}
    </h2>
  );
}

/** A view that is one column of text, with the way back to the course. */
export function Sheet({ title, children }: { title: string; children: ReactNode }) {
  const t = useTranslate();
  return (
    <div className="pt:min-h-0 pt:flex-1 pt:overflow-y-auto">
      <div className="pt:mx-auto pt:flex pt:max-w-2xl pt:flex-col pt:gap-4 pt:px-4 pt:pt-3 pt:pb-12">
        <LinkButton variant="quiet" icon={ArrowLeft} href={OVERVIEW} className="pt:-ml-3 pt:self-start">
          {t('The course')}
        </LinkButton>
        <ViewTitle>{title}</ViewTitle>
        {children}
      </div>
    </div>
  );
}

export function Failure({ cause }: { cause: Message }) {
  const t = useTranslate();
  return (
    <Sheet title={t('This cannot be opened')}>
      <p role="alert" className="pt:text-base pt:wrap-anywhere">
        {t(cause)}
      </p>
    </Sheet>
  );
}

/** A task's number, or a tick once it is solved. */
export function Badge({ index, isSolved }: { index: number; isSolved?: boolean }) {
  return (
    <span
      aria-hidden
      className={classes(
        'pt:grid pt:size-6 pt:shrink-0 pt:place-items-center pt:rounded-full pt:text-xs pt:font-medium',
        isSolved ? 'pt:bg-accent pt:text-on-accent' : 'pt:border pt:border-edge pt:text-muted',
      )}
    >
      {isSolved ? <Check size={14} strokeWidth={3} /> : index + 1}
    </span>
  );
}

/** A task in a list of them. */
export interface TaskEntry {
  readonly name: string;
  readonly href: string;
  readonly isSolved: boolean;
  /** How it went, in words. */
  readonly remark?: string;
}

export function TaskList({ tasks, className }: { tasks: readonly TaskEntry[]; className?: string }) {
  const t = useTranslate();
  return (
    <ol className={className}>
      {tasks.map(({ name, href, isSolved, remark }, index) => (
        <li key={href}>
          <a
            href={href}
            className="pt:flex pt:items-center pt:gap-2.5 pt:rounded-lg pt:px-2 pt:py-1.5 pt:no-underline pt:hover:bg-ink/7 pt:pointer-coarse:min-h-11"
          >
            <Badge index={index} isSolved={isSolved} />
            <span className="pt:min-w-0 pt:wrap-anywhere">
              {name}
              {remark && <span className="pt:block pt:text-[13px] pt:text-muted"> {remark}</span>}
              {isSolved && !remark && <span className="pt:sr-only"> ({t('solved')})</span>}
            </span>
          </a>
        </li>
      ))}
    </ol>
  );
}

export function Tally({ solved, count }: { solved: number; count: number }) {
  const t = useTranslate();
  return (
    <p className="pt:flex pt:items-center pt:gap-3 pt:text-muted">
      <span aria-hidden className="pt:h-1.5 pt:w-32 pt:overflow-hidden pt:rounded-full pt:bg-line">
        <span className="pt:block pt:h-full pt:bg-accent" style={{ width: `${(100 * solved) / count}%` }} />
      </span>
      {t('{solved} of {count} solved', { solved, count })}
    </p>
  );
}
