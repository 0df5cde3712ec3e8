import type { FastifyReply } from 'fastify';
import { type Html, html } from './html';

/** Someone whom the identity provider and the partner know. */
export interface StaffMember {
  email: string;
  name: string;
  community: string;
  facilityId: number;
}

interface Site {
  name: string;
  color: string;
}

/** The one page of the identity provider and the partner, in a color that tells it from the portal. */
export function sendPage(reply: FastifyReply, { name, color }: Site, title: string, content: Html) {
  const page = html`<!doctype html>
    <html lang="en" style="--own: ${color}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} | ${name}</title>
        <link rel="icon" href="data:," />
        <style>
          * {
            box-sizing: border-box;
            margin: 0;
          }
          body {
            background: #f4f6fa;
            color: #17203a;
            font:
              15px/1.5 system-ui,
              sans-serif;
          }
          header {
            padding: 14px 24px;
            background: var(--own);
            color: #fff;
          }
          main {
            display: grid;
            gap: 14px;
            width: min(480px, 100% - 32px);
            margin: 32px auto;
            padding: 24px;
            border: 1px solid #dde2ec;
            border-radius: 14px;
            background: #fff;
            overflow-wrap: anywhere;
          }
          h2 {
            font-size: 17px;
          }
          h1 {
            font-size: 22px;
          }
          form {
            display: grid;
            gap: 8px;
          }
          button {
            padding: 10px 14px;
            border: 1px solid #c3cad9;
            border-radius: 8px;
            background: #fff;
            color: inherit;
            font: inherit;
            text-align: start;
            cursor: pointer;
          }
          button:hover {
            border-color: var(--own);
            background: #f4f6fa;
          }
          small {
            display: block;
            color: #545f78;
            font-size: 13px;
          }
          a {
            color: var(--own);
            font-weight: 600;
          }
        </style>
      </head>
      <body>
        <header><strong>${name}</strong> &middot; a stand-in from Hearthline's sandbox</header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
  return reply.header('Cache-Control', 'no-store').type('text/html; charset=utf-8').send(page.markup);
}

export const staffButtons = (staff: StaffMember[]) =>
  staff.map(
    ({ email, name, community }) =>
      html`<button name="email" value="${email}">
        <strong>${name}</strong> <small>${email}, ${community}</small>
      </button>`,
  );
