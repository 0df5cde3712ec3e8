import type { FastifyInstance } from 'fastify';
import { html } from '../html';
import { style } from './style';

export const OLDER_SITE_PATH = '/older-site';

const CALENDAR = { id: 'calendar', label: 'Calendar', path: '/calendar' };
const PAGES = [
  CALENDAR,
  { id: 'profiles', label: 'Residents & Families', path: '/profiles' },
  { id: 'import', label: 'Roster Upload', path: '/administration/import' },
];

function pageView(portalUrl: string, open: typeof CALENDAR) {
  const links = PAGES.map(
    ({ id, label }) =>
      html`<a href="?page=${id}" aria-current="${id === open.id ? 'page' : 'false'}">${label}</a>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Evergreen Staff Intranet</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="${OLDER_SITE_PATH}/style.css" />
      </head>
      <body>
        <header>
          <h1>Evergreen Staff Intranet</h1>
          <p>Serving our communities since 1998</p>
        </header>
        <nav aria-label="Intranet">${links} <a href="${portalUrl}/">Open Hearthline &raquo;</a></nav>
        <main>
          <p>
            This page stands in for an older site. The box below is a live page of Hearthline, put here with
            one script and one tag. Neither takes on the other's styles.
          </p>
          <div class="box"><hearthline-page path="${open.path}"></hearthline-page></div>
        </main>
        <footer>Best viewed at 1024 &times; 768</footer>
        <script src="${portalUrl}/embed.js"></script>
      </body>
    </html>`;
}

/** A plain site on another origin, which embeds the portal's pages. */
export async function olderSiteRoutes(app: FastifyInstance, { portalUrl }: { portalUrl: () => string }) {
  app.get<{ Querystring: { page?: string } }>(OLDER_SITE_PATH, ({ query }, reply) => {
    const open = PAGES.find(({ id }) => id === query.page) ?? CALENDAR;
    return reply.type('text/html; charset=utf-8').send(pageView(portalUrl(), open).markup);
  });
  app.get(`${OLDER_SITE_PATH}/style.css`, (_request, reply) => reply.type('text/css').send(style));
}
