import { useEffect, useMemo, useState } from 'react';
import type { Rule } from '../../../domain/rules/index.ts';
import { useLife } from '../../../hooks/react/index.ts';
import { shownLook } from '../../../hooks/store/index.ts';
import { paletteAt } from '../painting/colouring.ts';
import { stateColours } from '../../canvas/palettes.ts';
import { watchColours, type Rgb, type ThemeColours } from '../../canvas/colours.ts';

export interface StateColours {
  readonly board: Rgb;
  /** By state. State 0 has the colour of an empty place. */
  readonly states: readonly Rgb[];
}

/** The colours that the board gives a rule's states. They are known once the ref has an element to read the theme from. */
export function useStateColours(
  rule: Rule,
): [(element: HTMLElement | null) => void, StateColours | undefined] {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [theme, setTheme] = useState<ThemeColours>();
  const palette = useLife((state) => shownLook(state).palette);
  useEffect(() => (element ? watchColours(element, setTheme) : undefined), [element]);
  const colours = useMemo(
    () =>
      element && theme
        ? {
            board: theme.board,
            states: stateColours(paletteAt(element, palette, theme), theme.board, rule).with(0, theme.sunken),
          }
        : undefined,
    [element, theme, palette, rule],
  );
  return [setElement, colours];
}
