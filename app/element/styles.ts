import css from './element.css?inline';

const sheets = new WeakMap<typeof globalThis, CSSStyleSheet>();

/**
 * One sheet for all the boards of a window, which can use no other's. Unlike a style tag, it needs no leave from a
 * content security policy.
 */
export function styleSheet(view: typeof globalThis): CSSStyleSheet {
  const known = sheets.get(view);
  if (known) return known;
  const sheet = new view.CSSStyleSheet();
  sheets.set(view, sheet);
  sheet.replaceSync(css);
  // A shadow root ignores @property, from which Tailwind's variables get their first values.
  const defaults = [...sheet.cssRules]
    .filter((rule) => rule instanceof view.CSSPropertyRule)
    .map(({ name, initialValue }) => `${name}: ${initialValue || 'initial'}`);
  sheet.insertRule(`@layer { *, ::before, ::after { ${defaults.join(';')} } }`);
  return sheet;
}
