/** `alpha`, from 0 to 1, is given only for a colour that lets some of what is behind it through. */
export type Rgb = readonly [red: number, green: number, blue: number, alpha?: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

export const alphaOf = (colour: Rgb): number => colour[3] ?? 1;

export const withAlpha = ([red, green, blue]: Rgb, alpha: number): Rgb =>
  alpha < 1 ? [red, green, blue, alpha] : [red, green, blue];

/** An `alpha` takes the place of the colour's own. */
export const css = (colour: Rgb, alpha = alphaOf(colour)): string =>
  `rgb(${colour[0]} ${colour[1]} ${colour[2]} / ${alpha})`;

/** As in CSS, a colour counts by its alpha, so mixing in a transparent one only fades the other. */
export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const alpha = alphaOf(from) + (alphaOf(to) - alphaOf(from)) * amount;
  const share = alpha > 0 ? (alphaOf(to) * amount) / alpha : amount;
  const channel = (i: 0 | 1 | 2) => Math.round(from[i] + (to[i] - from[i]) * share);
  return withAlpha([channel(0), channel(1), channel(2)], alpha);
}

const NAMES = [
  'board',
  'cell',
  'grid',
  'sunken',
  'line',
  'edge',
  'ink',
  'muted',
  'accent',
  'danger',
] as const;

/**
 * `ground` is what a board is filled with. `board` is how that looks, for telling light from dark and for backing a
 * label, and is what cells fade to. It is transparent if the ground lets anything through.
 */
export type ThemeColours = Readonly<Record<(typeof NAMES)[number] | 'ground', Rgb>>;

let probe: CanvasRenderingContext2D | null | undefined;

/** A colour as it is where an element stands. A host may write it in any CSS syntax, so the browser converts. */
export function readColour(element: HTMLElement, colour: string): Rgb {
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!probe) return BLACK;
  const own = element.style.color;
  element.style.color = colour;
  probe.fillStyle = getComputedStyle(element).color;
  element.style.color = own;
  probe.clearRect(0, 0, 1, 1);
  probe.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = probe.getImageData(0, 0, 1, 1).data;
  return withAlpha([red, green, blue], alpha / 255);
}

export function readColours(element: HTMLElement): ThemeColours {
  const read = (name: string) => readColour(element, `var(--pt-${name})`);
  const colours = Object.fromEntries(NAMES.map((name) => [name, read(name)])) as ThemeColours;
  const ground = colours.board;
  if (alphaOf(ground) === 1) return { ...colours, ground };
  // What lies behind is unknown, and is taken to be as light or dark as the theme.
  const looks = mix(withAlpha(read('surface'), 1), withAlpha(ground, 1), alphaOf(ground));
  return { ...colours, ground, board: withAlpha(looks, 0) };
}

/** The element round this one, even if a shadow root lies between. */
const parentOf = ({ parentElement, parentNode }: Element): Element | undefined =>
  parentElement ?? (parentNode as ShadowRoot | null)?.host;

/**
 * Reports the colours now and whenever they change: with the system, the theme, or a class on any ancestor. It reports
 * too when a variable changes that the element's `--pt-watched` names.
 */
export function watchColours(element: HTMLElement, changed: (colours: ThemeColours) => void): () => void {
  let written: string | undefined;
  const scheme = globalThis.matchMedia?.('(prefers-color-scheme: dark)');
  const check = () => {
    const style = getComputedStyle(element);
    const now = [
      scheme?.matches,
      style.colorScheme,
      ...[...NAMES, 'watched'].map((name) => style.getPropertyValue(`--pt-${name}`)),
    ].join();
    if (now === written) return;
    written = now;
    changed(readColours(element));
  };
  const observer = new MutationObserver(check);
  for (let ancestor = parentOf(element); ancestor; ancestor = parentOf(ancestor)) {
    observer.observe(ancestor, { attributes: true });
  }
  scheme?.addEventListener('change', check);
  check();
  return () => {
    observer.disconnect();
    scheme?.removeEventListener('change', check);
  };
}
