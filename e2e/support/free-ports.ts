import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

export async function occupyPort(port: number): Promise<Server> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function isFree(port: number): Promise<boolean> {
  const server = await occupyPort(port).catch(() => undefined);
  if (server) await once(server.close(), 'close');
  return server !== undefined;
}

/** The first of three free ports in a row, below the range from which systems take outgoing ports. */
export async function findDemoPort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    if ((await isFree(port)) && (await isFree(port + 1)) && (await isFree(port + 2))) return port;
  }
}
