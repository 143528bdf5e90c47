import type { IncomingMessage, ServerResponse } from 'node:http';
import vercel from '../../vercel.json' with { type: 'json' };

// How the site is served, on Vercel, by `vite preview` and by the arena's server. vercel.json is the one source.

/** The origins in a setting, such as `https://a.example https://b.example`. Throws an error that names the setting. */
export function originsIn(setting: string, environment = process.env): string[] {
  return (environment[setting]?.match(/[^\s,]+/g) ?? []).map((text) => {
    const address = text.replace(/^ws/i, 'http');
    const url = URL.canParse(address) ? new URL(address) : null;
    if (!url?.protocol.startsWith('http') || url.pathname !== '/' || /[;'"<>]/.test(url.host))
      throw new Error(
        `${setting} must hold addresses like https://arena.example.com, without a path, but has “${text}”.`,
      );
    return url.origin;
  });
}

/** vercel.json, with a content security policy that lets the pages reach these servers. */
export function siteReaching(servers: readonly string[]): typeof vercel {
  if (servers.length === 0) return vercel;
  const sources = servers.flatMap((origin) => [origin, origin.replace(/^http/, 'ws')]).join(' ');
  const widened = ({ key, value }: { key: string; value: string }) => ({
    key,
    value: key === 'Content-Security-Policy' ? `${value}; connect-src 'self' ${sources}` : value,
  });
  return {
    ...vercel,
    headers: vercel.headers.map((rule) => ({ ...rule, headers: rule.headers.map(widened) })),
  };
}

/** Tells the arena's page where its server is. */
export const withArenaServer = (html: string, address: string): string =>
  html.replace(/(?<=<meta name="arena-server" content=")[^"]*/, () => address);

/** Redirects to the clean form of an address, or else sets the site's headers and passes the request on. */
export function answerLikeVercel(
  servers: readonly string[],
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
): void {
  // Leading slashes are cut to one, or //host/ and /\host/ would redirect to another site.
  const [, path = '/', query = ''] = /^[/\\]*(\/(?![/\\])[^?]*)(.*)$/.exec(request.url ?? '') ?? [];
  const clean = path.replace(/(\/index)?\.html$|\/$/, '') || '/';
  if (clean !== path) return void response.writeHead(308, { Location: clean + query }).end();
  for (const { source, headers } of siteReaching(servers).headers) {
    // Each `source` is written so that it is also a regular expression.
    if (!new RegExp(`^${source}$`).test(path)) continue;
    for (const { key, value } of headers) response.setHeader(key, value);
  }
  next();
}
