import { msg } from '../../domain/text/index.ts';

/** How a soup can end, with the colour that stands for it in charts. */
export const ENDINGS = [
  { ending: 'settled', label: msg('Settle'), colour: 'pt:bg-accent' },
  { ending: 'growing', label: msg('Grow'), colour: 'pt:bg-[light-dark(#e08a1e,#f5b14c)]' },
  { ending: 'extinct', label: msg('Die out'), colour: 'pt:bg-edge' },
  { ending: 'unknown', label: msg('Undecided'), colour: 'pt:bg-ink' },
] as const;

export type EndingCounts = Readonly<Record<(typeof ENDINGS)[number]['ending'], number>>;
