import {
  artifactUrl,
  CONFIG_ELEMENT_ID,
  findRoute,
  type Lineup,
  type Manifest,
  type Release,
  RELEASE_ELEMENT_ID,
  RESET_PINS_PATH,
} from '@hearthline/platform/manifest';
import type { PortalConfig } from '@hearthline/shared-api/identity';
import { CHECK_SOURCE, oldBrowserNotice } from './old-browser';
import type { ResolvedRelease } from './resolve-release';

export function pagePolicy(devOrigin?: string, legacyUrl?: string): string {
  const own = devOrigin ? `'self' ${devOrigin}` : "'self'";
  return [
    `default-src ${own}`,
    `script-src ${own} ${CHECK_SOURCE}`,
    ...(devOrigin ? [`connect-src ${own} ${devOrigin.replace('http', 'ws')}`] : []),
    // The theme writes its styles at run time.
    "style-src 'self' 'unsafe-inline'",
    `img-src ${own} data: blob:`,
    // A recording is played from memory, since fetching it takes the user's token.
    "media-src 'self' blob:",
    `frame-src ${legacyUrl ? new URL(legacyUrl).origin : "'none'"}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');
}

interface Visit {
  path: string;
  /** Someone who must sign in first is sent only the sign-in page's script. */
  hasSession: boolean;
}

/** No text inside can close the element. */
function jsonBlock(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

/** Needs no escaping: a manifest's names, versions, files and hashes are of plain characters. */
function checked(attribute: string, manifest: Manifest, file: string): string {
  return `${attribute}="${artifactUrl(manifest, file)}" integrity="${manifest.files[file]?.integrity}" crossorigin="anonymous"`;
}

/**
 * The smallest come first. Over HTTP/1.1 they take the free connections for one round trip, in which the host's entry
 * has the line to itself. It then runs, and starts the page's data, while the large ones arrive.
 */
function preloads({ host, remotes }: Lineup, { path, hasSession }: Visit): string[] {
  if (!hasSession) return [];
  const filesOf = (manifest: Manifest, files: string[]) =>
    files.map((file) => ({ manifest, file, size: manifest.files[file]?.size ?? 0 }));
  const routes = remotes.flatMap((remote) => remote.routes.map((route) => ({ ...route, remote })));
  const route = findRoute(routes, path);
  return [
    ...filesOf(host, host.portalFiles),
    ...(route?.onDemand ?? []).flatMap((module) => filesOf(host, host.onDemandFiles?.[module] ?? [])),
    ...(route ? filesOf(route.remote, [route.remote.entry, ...route.files]) : []),
  ]
    .sort((a, b) => a.size - b.size)
    .map(({ manifest, file }) => `<link rel="preload" as="script" ${checked('href', manifest, file)}>`);
}

const PLAIN_STYLE =
  'max-width: 34rem; margin: 15vh auto; padding: 0 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: #0C1A36';

/** Shows only for as long as the host has drawn nothing, and needs no script. */
function wayOutOfPinnedHost({ host, pins }: Release): string {
  if (host.source !== 'pin' || pins?.by !== 'user') return '';
  return `<style>body:has(> div *) > #pinned-host { display: none }</style>
<p id="pinned-host" style="${PLAIN_STYLE}">The host is pinned to ${host.version}. If nothing else appears, <a href="${RESET_PINS_PATH}">reset your pins</a>.</p>`;
}

function document(title: string, head: string[], body: string): string {
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="theme-color" content="#0C1A36">',
    `<title>${title}</title>`,
    ...head,
    '</head>',
    `<body>${body}</body>`,
    '</html>',
  ].join('\n');
}

export function renderPage({ lineup, release }: ResolvedRelease, config: PortalConfig, visit: Visit): string {
  const { host } = lineup;
  const entries =
    release.devOrigin && host.developmentEntry ? [host.developmentEntry, host.entry] : [host.entry];
  const head = [
    `<link rel="icon" href="${artifactUrl(host, host.favicon)}">`,
    ...entries.map((file) => `<script defer ${checked('src', host, file)}></script>`),
    ...preloads(lineup, visit),
    jsonBlock(RELEASE_ELEMENT_ID, release),
    jsonBlock(CONFIG_ELEMENT_ID, config),
  ];
  const noScript = '<noscript>Hearthline needs JavaScript. Please switch it on in your browser.</noscript>';
  return document('Hearthline', head, noScript + wayOutOfPinnedHost(release) + oldBrowserNotice(PLAIN_STYLE));
}

export const RESET_PINS_FORM = `<p>This takes you back to the live versions. Other users are not affected.</p>
<form method="post"><button style="padding: .6rem 1.2rem; border: 0; border-radius: .4rem; background: #0F4CDB; color: white; font: inherit">Reset</button></form>`;

/** A page that needs nothing of the host. Both arguments are our own markup. */
export function renderNotice(heading: string, html: string): string {
  const body = `<main style="${PLAIN_STYLE}"><h1>${heading}</h1>${html}</main>`;
  return document(`${heading} | Hearthline`, ['<link rel="icon" href="data:,">'], body);
}
