import { type Channel, type Message, wording } from './messages';
import type { Client } from './patient-client';

export const ACCOUNTS = 50;
export const ROUNDS = 10;
/** An account's broadcasts take these in turn, each account one further on, so that all channels are busy at once. */
const TURNS: Channel[] = ['sms', 'voice', 'sms', 'email', 'sms'];
export const CARRIER_SHARE = TURNS.filter((channel) => channel !== 'email').length / TURNS.length;
const INSTALLATION = '/api/v2/installation';

/** Only 555-0100 to 555-0199 are nobody's, so each hundred takes another area code. */
export const numberAt = (index: number) => `+1${201 + Math.floor(index / 100)}5550${100 + (index % 100)}`;

interface ResultRow {
  DeliveryId: string;
  FirstName: string;
  PhoneNumber: string;
  ToEmail: string;
  Status: string;
}
export type Shown = Omit<Message, 'from'> & { id: string; status: string };

function contentOf(channel: Channel, Content: string, From: string) {
  if (channel === 'sms') return { SMSContent: { Content } };
  if (channel === 'voice') return { VoiceContent: { Content } };
  const heading = { Subject: 'Notice', Display: 'Front desk', From, ReplyTo: From };
  return { EmailContent: { ...heading, Content: btoa(`<p>${Content}</p>`) } };
}

/** An account with its families. A tenth of their numbers and addresses are also in the next account. */
async function openCommunity(call: Client, index: number, size: number) {
  const { Id } = await call<{ Id: number }>(`${INSTALLATION}/accounts`, {
    Name: `Community ${index}`,
    TimeZone: 'America/New_York',
    Admin: { FirstName: 'Admin', LastName: String(index), Email: `admin${index}@soak.example` },
  });
  const channelOf = (round: number) => TURNS[(index + round) % TURNS.length] ?? 'sms';
  const wordsOf = (round: number, name: string) => wording(channelOf(round), index, round, name);
  const line = `+18025550${100 + index}`;
  const mailbox = `news@community${index}.example`;
  await call(`${INSTALLATION}/phonenumbers`, { Number: line, AccountId: Id });
  await call(`${INSTALLATION}/accounts/${Id}/join`, {});

  const people = Array.from({ length: size }, (_, n) => {
    const place = Math.floor(index * size * 0.9) + n;
    return { name: `Kin${index}x${n}`, number: numberAt(place), address: `kin${place}@family.example` };
  });
  const roster = [
    'First Name,Last Name,Type,Mobile Phone,Email,Text Opt In,Voice Opt In,Email Opt In',
    ...people.map(
      ({ name, number, address }) => `${name},Lee,Family,${number.slice(2)},${address},yes,yes,yes`,
    ),
  ].join('\n');
  await call('/api/v2/Profiles/import', Buffer.from(roster), Id);
  const groups = await call<{ Id: number; Name: string }[]>('/api/v2/groups', undefined, Id);
  const GroupIds = groups.filter(({ Name }) => Name === 'Family').map((group) => group.Id);
  const sends: { round: number; path: string }[] = [];

  return {
    intended(round: number): Message[] {
      const channel = channelOf(round);
      return people.map(({ name, number, address }) => ({
        channel,
        body: wordsOf(round, name),
        ...(channel === 'email' ? { to: address, from: mailbox } : { to: number, from: line }),
      }));
    },
    async broadcast(round: number) {
      const content = contentOf(channelOf(round), wordsOf(round, '$$FirstName$$'), mailbox);
      const event = { Name: `Notice ${round}`, SendNow: true, IgnoresQuietHours: true, GroupIds, ...content };
      const [{ ID, StartDate }] = await call<[{ ID: number; StartDate: string }]>(
        '/api/v2/event',
        [event],
        Id,
      );
      sends.push({ round, path: `/api/v2/reports/eventdetails/${ID}/${StartDate.replaceAll('-', '/')}` });
    },
    /** What staff see in the results of every broadcast. */
    async shown(): Promise<Shown[]> {
      const shown: Shown[] = [];
      for (const { round, path } of sends) {
        const channel = channelOf(round);
        for (const row of await call<ResultRow[]>(`${path}/${channel}`, undefined, Id)) {
          const to = channel === 'email' ? row.ToEmail : `+1${row.PhoneNumber}`;
          shown.push({
            id: row.DeliveryId,
            channel,
            to,
            body: wordsOf(round, row.FirstName),
            status: row.Status,
          });
        }
      }
      return shown;
    },
  };
}
export type Community = Awaited<ReturnType<typeof openCommunity>>;

export async function openCommunities(call: Client, deliveries: number): Promise<Community[]> {
  const communities = [];
  for (let index = 0; index < ACCOUNTS; index++)
    communities.push(await openCommunity(call, index, deliveries / ACCOUNTS / ROUNDS));
  return communities;
}
