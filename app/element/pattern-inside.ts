/** The pattern that is written between an element's tags, if there is one. */
export function patternInside(element: Element): string | undefined {
  const copy = document.createElement('div');
  copy.append(...[...element.childNodes].map((node) => node.cloneNode(true)));
  // Blogs and forums turn a line's end into a <br>, and some keep the end as well.
  for (const lineBreak of copy.querySelectorAll('br')) {
    lineBreak.replaceWith(/^\r?\n/.test(lineBreak.nextSibling?.textContent ?? '') ? '' : '\n');
  }
  const text = copy.textContent;
  if (!text.trim()) return undefined;

  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const indent = indents.reduce((least, next) => Math.min(least, next));
  return lines.map((line) => line.slice(indent)).join('\n');
}
