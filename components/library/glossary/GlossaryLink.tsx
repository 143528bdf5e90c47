import { BookOpen } from 'lucide-react';
import { lazy, useState } from 'react';
import type { Verdict } from '../../../domain/fate/index.ts';
import { msg, type Message } from '../../../domain/text/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Deferred, NOT_LOADED } from '../../ui/Deferred.tsx';
import { FieldError } from '../../ui/fields.tsx';
import type { Term } from './terms.ts';

const Glossary = lazy(() => import('./Glossary.tsx'));

const QUESTIONS = {
  'still-life': msg('What is a still life?'),
  oscillator: msg('What is an oscillator?'),
  spaceship: msg('What is a spaceship?'),
  methuselah: msg('What is a methuselah?'),
  gun: msg('What is a gun?'),
  puffer: msg('What is a puffer?'),
  rake: msg('What is a rake?'),
  'linear-growth': msg('What is linear growth?'),
  'quadratic-growth': msg('What is quadratic growth?'),
  reflector: msg('What is a reflector?'),
  eater: msg('What is an eater?'),
  conduit: msg('What is a conduit?'),
  synthesis: msg('What is a synthesis?'),
  sawtooth: msg('What is a sawtooth?'),
  'garden-of-eden': msg('What is a Garden of Eden?'),
  period: msg('What do these figures mean?'),
  ash: msg('What is ash?'),
  extinction: msg('What is dying out?'),
  undecidability: msg('Why can an end be unknown?'),
} satisfies Partial<Record<Term, Message>>;

export type LinkedTerm = keyof typeof QUESTIONS;

export function termForVerdict(verdict: Verdict, start: bigint): LinkedTerm {
  switch (verdict.kind) {
    case 'extinct':
      return 'extinction';
    case 'unknown':
      return verdict.trend?.shape === 'sawtooth' ? 'sawtooth' : 'undecidability';
    case 'growing':
      return verdict.order === 2 ? 'quadratic-growth' : (verdict.mechanism ?? 'linear-growth');
    case 'stable':
      if (verdict.ship || verdict.dx || verdict.dy) return 'spaceship';
      if (verdict.since > start || verdict.escaping > 0) return 'ash';
      return verdict.period > 1 ? 'oscillator' : 'still-life';
  }
}

/** A question that opens the glossary at its answer. With no term it shows nothing, but an open glossary stays. */
export function GlossaryLink({ term, iconOnly }: { term?: LinkedTerm; iconOnly?: boolean }) {
  const t = useTranslate();
  const [opened, setOpened] = useState<LinkedTerm | 'failed'>();
  const button = {
    small: true,
    icon: BookOpen,
    'aria-haspopup': 'dialog',
    onClick: () => setOpened(term),
  } as const;
  return (
    <>
      {term && iconOnly && <IconButton {...button} label={t(QUESTIONS[term])} tipAt="below-end" />}
      {term && !iconOnly && (
        <Button {...button} variant="quiet" className="pt:-mx-2.5 pt:-mb-1.5 pt:self-start pt:text-accent">
          {t(QUESTIONS[term])}
        </Button>
      )}
      {opened === 'failed' && <FieldError>{t(NOT_LOADED)}</FieldError>}
      {opened && opened !== 'failed' && (
        <Deferred onFailure={() => setOpened('failed')}>
          <div className="pt:contents pt:text-sm pt:text-ink">
            <Glossary term={opened} onClose={() => setOpened(undefined)} />
          </div>
        </Deferred>
      )}
    </>
  );
}
