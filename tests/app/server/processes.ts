import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a program, and waits until it prints something that matches `ready`. */
export function start(command, args, ready, env = {}) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env } });
  const program = {
    output: '',
    exited: once(child, 'close').then(([status]) => status),
    signal: (signal) => child.kill(signal),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return program.exited;
    },
  };
  return new Promise((resolve, reject) => {
    const hear = (text) => {
      program.output += text;
      if (!program.ready && (program.ready = ready.exec(program.output))) resolve(program);
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    program.exited.then((status) => reject(new Error(`Exited with ${status}: ${program.output}`)), reject);
  });
}

/** The built server, on loopback. */
export async function serve(env = {}, main = 'dist/server/main.js') {
  const server = await start(process.execPath, [main], /Petri is at (\S+),/, {
    HOST: '127.0.0.1',
    PORT: '0',
    ...env,
  });
  server.url = server.ready[1];
  server.health = async () => (await fetch(`${server.url}/health`)).json();
  return server;
}

/** A build of the server in a new folder, away from the project's node_modules. The arena's source stands in for the pages. */
export async function deploy() {
  const { build } = await import('vite');
  const folder = mkdtempSync(join(tmpdir(), 'petri-server-'));
  cpSync('app/web/arena.html', `${folder}/page/arena.html`);
  await build({ mode: 'server', logLevel: 'error', build: { outDir: `${folder}/server` } });
  return folder;
}

export const hasRedis = () => spawnSync('redis-server', ['--version']).status === 0;

/** A Redis on loopback. It keeps its data over a restart only after a `SAVE`, in `folder`. */
export async function startRedis(port, folder) {
  const settings = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folder];
  const redis = await start('redis-server', settings, /Ready to accept/);
  redis.command = (...words) => spawnSync('redis-cli', ['-h', '127.0.0.1', '-p', String(port), ...words]);
  return redis;
}
