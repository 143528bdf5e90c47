import type { Plugin } from 'vite';
import vercel from '../../vercel.json' with { type: 'json' };

/** Each `source` in vercel.json is written so that it is also a regular expression. */
const headersFor = (path: string) =>
  vercel.headers
    .filter(({ source }) => new RegExp(`^${source}$`).test(path))
    .flatMap(({ headers }) => headers);

/** Makes `vite preview` answer as the deployed site does, so that the browser tests run under its policy. */
export const likeVercel = (): Plugin => ({
  name: 'petri:like-vercel',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const [, path = '/', query = ''] = /^\/*(\/[^?]*)(.*)$/.exec(request.url ?? '') ?? [];
      const clean = path.replace(/(\/index)?\.html$|\/$/, '') || '/';
      if (clean !== path) return void response.writeHead(308, { Location: clean + query }).end();
      for (const { key, value } of headersFor(path)) response.setHeader(key, value);
      next();
    });
  },
});
