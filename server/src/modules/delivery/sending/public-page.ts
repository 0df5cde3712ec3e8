import escapeHtml from 'escape-html';
import type { FastifyReply } from 'fastify';

export const BUTTON_STYLE =
  'padding: .7rem 1.4rem; border: 0; border-radius: .4rem; background: #0F4CDB; color: white; font: inherit';

/** A page for a mail's reader, who is not signed in. Only `more` is HTML. */
export function sendPage(reply: FastifyReply, heading: string, text: string, more = '') {
  return reply.type('text/html; charset=utf-8').headers({
    'Content-Security-Policy':
      "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'",
    'Cache-Control': 'no-store',
  }).send(`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(heading)}</title><link rel="icon" href="data:,">
<main style="max-width: 30rem; margin: 15vh auto; padding: 0 1.5rem; font: 1rem/1.5 system-ui, sans-serif; color: #0C1A36; overflow-wrap: anywhere">
<h1>${escapeHtml(heading)}</h1><p>${escapeHtml(text)}</p>${more}</main></html>`);
}
