import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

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
