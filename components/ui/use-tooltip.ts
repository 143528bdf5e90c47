import { useEffect, useState, type RefObject } from 'react';

const DELAY_MS = 350;

/** Gives the button while its tooltip is due: once the pointer or the keyboard's focus has stayed on it. */
export function useTooltip(ref: RefObject<HTMLButtonElement | null>, enabled: boolean) {
  const [anchor, setAnchor] = useState<HTMLButtonElement | null>(null);

  useEffect(() => {
    if (!enabled) return;
    const button = ref.current!;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const showSoon = () => {
      // On a touch screen, a tooltip would stay up after the on-screen keyboard had moved the focus.
      if (!matchMedia('(hover: hover)').matches) return;
      clearTimeout(timer);
      timer = setTimeout(setAnchor, DELAY_MS, button);
    };
    const hide = () => {
      clearTimeout(timer);
      setAnchor(null);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    button.addEventListener('pointerenter', showSoon, options);
    button.addEventListener('focus', () => button.matches(':focus-visible') && showSoon(), options);
    for (const type of ['pointerleave', 'pointerdown', 'blur']) button.addEventListener(type, hide, options);
    return () => {
      listening.abort();
      hide();
    };
  }, [ref, enabled]);

  useEffect(() => {
    if (!anchor) return;
    // Closed before Radix hears the key, because it would keep Escape from the page and from the host.
    const hideOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && setAnchor(null);
    addEventListener('keydown', hideOnEscape, true);
    return () => removeEventListener('keydown', hideOnEscape, true);
  }, [anchor]);

  return { anchor, hide: () => setAnchor(null) };
}
