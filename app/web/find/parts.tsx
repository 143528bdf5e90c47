// The pieces that the views of /find share.
import { useEffect, useRef, type ReactNode } from 'react';
import type { FindProblem } from '../../../domain/find/index.ts';
import { useTranslate } from '../../../hooks/react/index.ts';
import { conditionsOf } from './words.ts';

/** A view's heading. It takes the focus from the button that led here, which is gone or, on a phone, far below. */
export function Heading({ children }: { children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!navigator.userActivation?.hasBeenActive) return;
    heading.current!.focus();
    heading.current!.scrollIntoView({ block: 'end' });
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1} className="pt:text-xl pt:font-semibold pt:outline-none">
      {children}
    </h2>
  );
}

export function Conditions({ problem }: { problem: FindProblem }) {
  const t = useTranslate();
  const words = conditionsOf(problem).map((each) => (typeof each === 'string' ? each : t(each)));
  return <span className="pt:block pt:text-[13px] pt:wrap-anywhere pt:text-muted">{words.join(' · ')}</span>;
}
