/**
 * One address that serves the portal either as it is or as one app. Both go through it to the same server, so
 * protocol, compression, caching and data are the same. Only the script tags of the page differ.
 */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { artifactUrl, findRoute, type Release } from '../../../platform/src/manifest/release';
import { openApi } from '../../support/api';
import type { OneApp } from './one-app';

export const SIDES = ['federated', 'one app'] as const;
export type Side = (typeof SIDES)[number];

const SCRIPT_TAG = /^<(script defer|link rel="preload" as="script") .*\n/gm;

/** The page with the one app's entry, and preload links for the same things as the server's. */
function asOneApp(html: string, path: string, { manifest, scripts }: OneApp, { remotes }: Release): string {
  const checked = (file: string) =>
    `="${artifactUrl(manifest, file)}" integrity="${manifest.files[file]?.integrity}" crossorigin="anonymous"`;
  const routes = Object.values(remotes).flatMap(({ name, routes }) =>
    routes.map((one) => ({ ...one, name })),
  );
  const route = findRoute(routes, path);
  const files = new Set([...manifest.portalFiles, ...((route && scripts[route.name + route.module]) ?? [])]);
  const tags = [
    `<script defer src${checked(manifest.entry)}></script>\n`,
    ...[...files].map((file) => `<link rel="preload" as="script" href${checked(file)}>\n`),
  ];
  const at = html.search(SCRIPT_TAG);
  if (at < 0) throw new Error('The page has no script tag to replace.');
  return html.slice(0, at) + tags.join('') + html.slice(at).replace(SCRIPT_TAG, '');
}

export async function serveBothSides(portalUrl: string, oneApp: OneApp) {
  const archive = execFileSync('tar', ['-czf', '-', '-C', join(oneApp.dir, 'artifact'), '.'], {
    maxBuffer: 2 ** 26,
  });
  await (await openApi(portalUrl, 'super@demo.example')).post('/api/v2/releases/artifacts', archive);
  const release = (await (await fetch(`${portalUrl}/release.json`)).json()) as Release;

  // The server compresses an upload quickly, and the product's own builds come with the best brotli.
  const { manifest, dir } = oneApp;
  const bestBrotli = new Map(
    Object.keys(manifest.files)
      .filter((file) => file.endsWith('.js'))
      .map((file) => [artifactUrl(manifest, file), readFileSync(join(dir, 'artifact', `${file}.br`))]),
  );

  let side: Side = 'federated';
  const server = createServer((request, response) => {
    const { method, headers, url: path = '/' } = request;
    const onward = forward(portalUrl, { method, headers, path }, (answer) => {
      const { statusCode = 502, headers } = answer;
      const reply = (body: string | Buffer) =>
        response.writeHead(statusCode, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
      const smaller = headers['content-encoding'] === 'br' && bestBrotli.get(path);
      if (smaller) return void answer.resume().on('end', () => reply(smaller));
      if (!headers['content-type']?.startsWith('text/html')) {
        response.writeHead(statusCode, headers).flushHeaders();
        return void answer.pipe(response);
      }
      void text(answer).then((html) =>
        reply(side === 'one app' ? asOneApp(html, path, oneApp, release) : html),
      );
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => response.writableFinished || onward.destroy());
    request.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    show: (next: Side) => void (side = next),
    close: () => server.close().closeAllConnections(),
  };
}
