import { artifactUrl, CONFIG_ELEMENT_ID, findRoute, RELEASE_ELEMENT_ID } from '@hearthline/platform/manifest';
import type { PortalConfig } from '@hearthline/shared-api';
import type { ResolvedRelease } from './channels';
import { describeRelease } from './describe-release';

export const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // The theme writes its styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join('; ');

interface Visit {
  path: string;
  /** Someone who must sign in first is sent only the sign-in page's script. */
  hasSession: boolean;
}

/** No text inside can close the element. */
function jsonBlock(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

function scriptsToPreload({ host, remotes }: ResolvedRelease, { path, hasSession }: Visit): string[] {
  if (!hasSession) return [];
  const routes = remotes.flatMap((remote) =>
    remote.routes.map((route) => ({
      path: route.path,
      urls: [remote.entry, ...route.files].map((file) => artifactUrl(remote, file)),
    })),
  );
  return [
    ...host.portalFiles.map((file) => artifactUrl(host, file)),
    ...(findRoute(routes, path)?.urls ?? []),
  ];
}

/** Addresses need no escaping: a manifest's names, versions and files are of plain characters. */
export function renderPage(release: ResolvedRelease, config: PortalConfig, visit: Visit): string {
  const { id, host, remotes } = release;
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="theme-color" content="#0C1A36">',
    '<title>Hearthline</title>',
    `<link rel="icon" href="${artifactUrl(host, host.favicon)}">`,
    `<script defer src="${artifactUrl(host, host.entry)}"></script>`,
    ...scriptsToPreload(release, visit).map((url) => `<link rel="preload" as="script" href="${url}">`),
    jsonBlock(RELEASE_ELEMENT_ID, describeRelease(id, host, remotes)),
    jsonBlock(CONFIG_ELEMENT_ID, config),
    '</head>',
    '<body><noscript>Hearthline needs JavaScript. Please switch it on in your browser.</noscript></body>',
    '</html>',
  ].join('\n');
}
