import { expect, test } from 'vitest';
import { readConfig } from '../../../app/server/config.ts';
import { answerLikeVercel, originsIn, siteReaching, withArenaServer } from '../../../app/server/hosting.ts';
import page from '../../../app/web/arena.html?raw';
import manifest from '../../../package.json';

test('the package brings neither the server nor its libraries', () => {
  const brought = Object.keys({
    ...manifest.dependencies,
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
  });
  expect(brought.filter((name) => /colyseus|redis|^ws$|sirv|rate-limiter/.test(name))).toEqual([]);
  expect(manifest.files.filter((folder) => 'dist/server'.startsWith(folder))).toEqual([]);
});

test('with nothing set, the server listens on loopback alone', () => {
  expect(readConfig({ HOST: '' })).toMatchObject({ host: '127.0.0.1', port: 2567, redisUrl: undefined });
});

test.each([
  ['PORT', '80a'],
  ['PORT', '70000'],
  ['MAX_ROOMS', '0'],
  ['REDIS_URL', 'localhost'],
  ['PUBLIC_ADDRESS', 'a b'],
  ['ALLOWED_ORIGINS', 'petri.example'],
  ['ALLOWED_ORIGINS', 'https://petri.example/arena'],
  ['ARENA_SETTINGS', '{size: 3}'],
  ['ARENA_SETTINGS', '{"size": 3}'],
  ['ARENA_SETTINGS', '{"sise": 3000}'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(name);
});

test('a static build’s server reaches both its page and every policy', () => {
  const servers = originsIn('ARENA_SERVER', { ARENA_SERVER: ' wss://arena.example/ ' });
  expect(withArenaServer(page, servers[0])).toContain('name="arena-server" content="https://arena.example"');
  const policiesOf = (site) =>
    site.headers.flatMap(({ headers }) => headers).filter(({ key }) => key === 'Content-Security-Policy');
  expect(policiesOf(siteReaching(servers)).length).toBeGreaterThan(0);
  for (const { value } of policiesOf(siteReaching(servers)))
    expect(value.match(/connect-src[^;]*/g)).toEqual([
      "connect-src 'self' https://arena.example wss://arena.example",
    ]);
  expect(JSON.stringify(siteReaching([]))).not.toContain('arena.example');
});

test.each(['//other.example/', '/\\other.example/', '/\\/other.example.html'])(
  '%s never redirects to another host',
  (url) => {
    let location = '/';
    const response = {
      setHeader() {},
      writeHead: (_, headers) => ((location = headers.Location), { end() {} }),
    };
    answerLikeVercel([], { url }, response, () => {});
    expect(new URL(location, 'https://petri.example').host).toBe('petri.example');
  },
);
