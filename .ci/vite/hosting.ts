import type { Plugin } from 'vite';
import { answerLikeVercel, originsIn, withArenaServer } from '../../app/server/hosting.ts';

/**
 * Makes `vite preview` answer as the deployed site does, so that the browser tests run under its policy.
 * `ARENA_SERVER` gives a static build its server.
 */
export function likeVercel(): Plugin {
  const servers = originsIn('ARENA_SERVER');
  return {
    name: 'petri:like-vercel',
    transformIndexHtml: (html) => withArenaServer(html, servers[0] ?? ''),
    configurePreviewServer({ middlewares }) {
      middlewares.use((request, response, next) => answerLikeVercel(servers, request, response, next));
    },
  };
}
