import type { FastifyRequest } from 'fastify';

/** Cookies ignore the port, so their names carry it: two portals on one machine keep their own. */
export function cookieName({ port }: FastifyRequest, purpose: string): string {
  return `hearthline_${purpose}${port ? `_${port}` : ''}`;
}
