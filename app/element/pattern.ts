import { excerpt, msg, problem, type Result } from '../../domain/text/index.ts';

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

/** A pattern file's bytes, or why they could not be had. */
export async function fetchPattern(address: string, signal: AbortSignal): Promise<Result<Uint8Array>> {
  const values = { address: excerpt(address) };
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return { ok: true, value: new Uint8Array(await response.arrayBuffer()) };
    const text = msg('“{address}” could not be fetched: the server answered {status}.', {
      ...values,
      status: String(response.status),
    });
    return { ok: false, error: problem(text) };
  } catch {
    // A browser does not tell a script which of the two it was.
    const text = msg(
      '“{address}” could not be fetched. Its server is out of reach, or does not let other sites read it (CORS).',
      values,
    );
    return { ok: false, error: problem(text) };
  }
}
