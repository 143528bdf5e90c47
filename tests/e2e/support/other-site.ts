import { once } from 'node:events';
import { createServer } from 'node:http';

/** Somebody else's site, on an origin of its own. `files` gives a body, or a body and its headers, by path. */
export async function serveOtherSite(files) {
  const server = createServer((request, response) => {
    if (request.url === '/favicon.ico') return void response.writeHead(204).end();
    if (!Object.hasOwn(files, request.url)) return void response.writeHead(404).end();
    const [body, headers] = [files[request.url]].flat();
    const type = { '': 'text/html; charset=utf-8', css: 'text/css' }[/(?<=\.)\w+$|$/.exec(request.url)[0]];
    response.writeHead(200, { 'Content-Type': type ?? 'application/octet-stream', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
