export type Rgb = readonly [red: number, green: number, blue: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

export const css = (colour: Rgb, alpha = 1): string => `rgb(${colour.join(' ')} / ${alpha})`;

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const channel = (i: 0 | 1 | 2) => Math.round(from[i] + (to[i] - from[i]) * amount);
  return [channel(0), channel(1), channel(2)];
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

export type ThemeColours = Readonly<Record<(typeof NAMES)[number], Rgb>>;

/** The theme's colours where an element stands. A host may write them in any CSS syntax, so the browser converts. */
export function readColours(element: HTMLElement): ThemeColours {
  const probe = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const own = element.style.color;
  const read = (name: string): Rgb => {
    if (!probe) return BLACK;
    element.style.color = `var(--pt-${name})`;
    probe.fillStyle = getComputedStyle(element).color;
    probe.clearRect(0, 0, 1, 1);
    probe.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = probe.getImageData(0, 0, 1, 1).data;
    return [red, green, blue];
  };
  const colours = Object.fromEntries(NAMES.map((name) => [name, read(name)])) as ThemeColours;
  element.style.color = own;
  return colours;
}

/** Reports the colours now and whenever they change: with the system, the theme, or a class on any ancestor. */
export function watchColours(element: HTMLElement, changed: (colours: ThemeColours) => void): () => void {
  let written: string | undefined;
  const scheme = globalThis.matchMedia?.('(prefers-color-scheme: dark)');
  const check = () => {
    const style = getComputedStyle(element);
    const now = [
      scheme?.matches,
      style.colorScheme,
      ...NAMES.map((name) => style.getPropertyValue(`--pt-${name}`)),
    ].join();
    if (now === written) return;
    written = now;
    changed(readColours(element));
  };
  const observer = new MutationObserver(check);
  for (let ancestor = element.parentElement; ancestor; ancestor = ancestor.parentElement) {
    observer.observe(ancestor, { attributes: true });
  }
  scheme?.addEventListener('change', check);
  check();
  return () => {
    observer.disconnect();
    scheme?.removeEventListener('change', check);
  };
}
