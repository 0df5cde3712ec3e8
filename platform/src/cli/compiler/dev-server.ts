import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { DEV_EVENTS_PATH, type DevState } from '../../dev/protocol';

const LOOPBACK = /^(https?:\/\/)?(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** Browsers recognize pictures, fonts and sounds by their content. */
const TYPES: Record<string, string> = { '.js': 'text/javascript; charset=utf-8', '.svg': 'image/svg+xml' };

/** Serves the latest build from memory, and tells each open portal page of the next. */
export async function startDevServer(port: number, portal: string) {
  const listeners = new Set<ServerResponse>();
  let state: DevState | undefined;
  let files = new Map<string, Buffer>();
  const tell = (listener: ServerResponse) => state && listener.write(`data: ${JSON.stringify(state)}\n\n`);

  const server = createServer(({ url = '', headers: { host = '', origin } }, response) => {
    // The files hold the team's source code, which no other site may read.
    const isAllowed = LOOPBACK.test(host) && (!origin || origin === portal || LOOPBACK.test(origin));
    if (!isAllowed) return void response.writeHead(403).end(`This serves only the portal at ${portal}.`);
    if (origin) response.setHeader('access-control-allow-origin', origin);
    response.setHeader('cache-control', 'no-store');

    const [path = ''] = url.split('?');
    if (path === DEV_EVENTS_PATH) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
      listeners.add(response.on('close', () => listeners.delete(response)));
      return void tell(response);
    }
    const content = files.get(path.slice(1));
    if (!content)
      return void response.writeHead(404).end('Open the link that hearthline-remote dev printed.');
    response
      .writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
      .end(content);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** A failed build leaves the last good one in place. */
    announce(next: DevState, built = files) {
      state = { ...state, problem: undefined, ...next };
      files = built;
      listeners.forEach(tell);
    },
  };
}
