import css from './element.css?inline';

let sheet: CSSStyleSheet | undefined;

/** One sheet for all the boards. Unlike a style tag, it needs no leave from a content security policy. */
export function styleSheet(): CSSStyleSheet {
  if (sheet) return sheet;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  // A shadow root ignores @property, from which Tailwind's variables get their first values.
  const defaults = [...sheet.cssRules]
    .filter((rule) => rule instanceof CSSPropertyRule)
    .map(({ name, initialValue }) => `${name}: ${initialValue || 'initial'}`);
  sheet.insertRule(`@layer { *, ::before, ::after { ${defaults.join(';')} } }`);
  return sheet;
}
