import { randomUUID } from 'node:crypto';
import type { openApi } from '../../support/api';
import { addressOf, numberOf, textOf } from './sample-texts';
import type { TimedCarrier } from './timed-carrier';

interface Roster {
  /** The place of its first person among all of the installation's. */
  first: number;
  people: number;
  hasAddresses: boolean;
}

function rosterFile({ first, people, hasAddresses }: Roster): Buffer {
  const header =
    'External ID,First Name,Last Name,Type,Mobile Phone,Email,Text Opt In,Voice Opt In,Email Opt In';
  const rows = Array.from({ length: people }, (_, n) => first + n).map(
    (at) =>
      `P${at},Name${at},Kin${at},Family,${numberOf(at)},${hasAddresses ? addressOf(at) : ''},Yes,Yes,Yes`,
  );
  return Buffer.from([header, ...rows].join('\n'));
}

interface Place {
  api: Awaited<ReturnType<typeof openApi>>;
  portalUrl: string;
  carrier: TimedCarrier;
  line: string;
}

/** Fills an account with relatives who have opted in to every channel. */
export async function fillCommunity({ api, portalUrl, carrier, line }: Place, roster: Roster) {
  if (roster.people > 0) await api.post('/api/v2/Profiles/import', rosterFile(roster));
  const groups: { Id: number; Name: string }[] = await api.get('/api/v2/groups');
  const GroupIds = groups.filter(({ Name }) => Name === 'Family').map(({ Id }) => Id);

  /** To every relative at once. It is a text, unless `fields` have content of their own. */
  function eventOf(label: string, fields: object) {
    const hasContent = Object.keys(fields).some((name) => name.endsWith('Content'));
    const content = hasContent ? {} : textOf(label);
    return { Name: label, SendNow: true, IgnoresQuietHours: true, GroupIds, ...content, ...fields };
  }

  return {
    api,
    line,
    GroupIds,
    /** Sends as staff would. */
    async send(label: string, fields: object = {}) {
      const askedAt = performance.now();
      const [{ ID, StartDate }] = await api.post('/api/v2/event', [eventOf(label, fields)]);
      return {
        askedAt,
        resultsPath: `/api/v2/reports/eventdetails/${ID}/${StartDate.replaceAll('-', '/')}`,
        cancel: () => api.post(`/api/v2/event/${ID}/instance/${StartDate}/cancel`),
      };
    },
    /** What the composer is told about the same send. */
    forecast: (
      label: string,
      fields: object = {},
    ): Promise<{ Seconds: number; Texts: number; Segments: number }> =>
      api.post('/api/v2/event/validate', eventOf(label, fields)),
    /** A relative texts the community. Resolves with the milliseconds that the webhook took. */
    async timeInboundText(Body = 'Thank you for letting us know.', from = numberOf(roster.first)) {
      const MessageSid = `SM${randomUUID().replaceAll('-', '')}`;
      const fields = { MessageSid, From: `+1${from}`, To: `+1${line}`, Body };
      const start = performance.now();
      const status = await carrier.postSigned(`${portalUrl}/hooks/twilio/sms`, fields);
      if (status !== 200) throw new Error(`An inbound text was answered with ${status}.`);
      return performance.now() - start;
    },
  };
}
export type Community = Awaited<ReturnType<typeof fillCommunity>>;
