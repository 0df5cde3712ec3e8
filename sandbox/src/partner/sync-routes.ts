import formBody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { html } from '../html';
import { sendPage } from '../stand-in-page';
import { PARTNER_SITE, SYNC_PATH } from './partner-routes';
import { PARTNER_ROSTER } from './roster';

/** A community that has given the partner an API key. */
export interface Facility {
  community: string;
  apiKey: string;
}

interface Options {
  portalUrl: () => string;
  facilities: Facility[];
}

/** The page from which the partner sends its roster through the portal's API. */
export async function syncRoutes(app: FastifyInstance, { portalUrl, facilities }: Options) {
  await app.register(formBody);
  const { Profiles, Categories, Groups } = PARTNER_ROSTER;

  async function send({ community, apiKey }: Facility): Promise<string> {
    const answer = await fetch(`${portalUrl()}/api/v2/caremerge/sync`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${apiKey}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(PARTNER_ROSTER),
    });
    const { Message, Created, Updated, Unchanged } = (await answer.json()) as Record<string, unknown>;
    return answer.ok
      ? `${community}: ${Created} created, ${Updated} updated, ${Unchanged} unchanged.`
      : `${community} refused it: ${Message}`;
  }

  app.route<{ Body?: { community?: string } }>({
    url: SYNC_PATH,
    method: ['GET', 'POST'],
    async handler({ body }, reply) {
      const facility = facilities.find(({ community }) => community === body?.community);
      const outcome = facility && (await send(facility).catch(() => 'The portal could not be reached.'));
      const content = html`${outcome && html`<p role="status"><strong>${outcome}</strong></p>`}
        <p>
          The partner sends
          ${Profiles.map(({ FirstName, LastName }) => `${FirstName} ${LastName}`).join(', ')}, the category
          ${Categories.map(({ CategoryName }) => CategoryName).join(', ')} and the groups
          ${Groups.map(({ Name }) => Name).join(' and ')}, with the community's API key.
        </p>
        <form method="post">
          ${facilities.map(({ community }) => html`<button name="community" value="${community}">Sync ${community}</button>`)}
        </form>`;
      return sendPage(reply, PARTNER_SITE, 'Sync the roster', content);
    },
  });
}
