import { toBase64 } from '@hearthline/shared-api';
import { eventually } from './eventually';
import type { TestClient } from './test-client';

/** Adds relatives who are opted in to everything, unless their fields say otherwise. Resolves with their ids. */
export async function addRelatives(
  client: TestClient,
  ...people: Record<string, unknown>[]
): Promise<string[]> {
  const optIns = { SMSOptIn: true, EmailOptIn: true, MobilePhoneOptIn: true, LandLineOptIn: true };
  const profiles = people.map((fields, index) => ({
    FirstName: `Person ${index}`,
    LastName: 'Example',
    UserType: 'Family',
    Language: 'English',
    ...optIns,
    ...fields,
  }));
  const { status, body } = await client.post('/api/v2/Profiles', profiles);
  if (status !== 200) throw new Error(body.Message);
  return body.map((profile: { CustomerProfileID: string }) => profile.CustomerProfileID);
}

export async function groupId(client: TestClient, name: string): Promise<number> {
  const { body } = await client.get('/api/v2/groups');
  return body.find((group: { Name: string }) => group.Name === name).Id;
}

export const sms = (Content: string) => ({ SMSContent: { Content } });

export const mail = (html: string, subject = 'News') => ({
  Subject: subject,
  Display: 'Test House',
  From: 'office@example.org',
  ReplyTo: 'desk@example.org',
  Content: toBase64(html),
});

/** Sends an event now to the Family group, unless its fields say otherwise, and gives ways to follow it. */
export async function broadcast(client: TestClient, fields: Record<string, unknown>) {
  const event = { Name: 'News', SendNow: true, GroupIds: [await groupId(client, 'Family')], ...fields };
  const { status, body } = await client.post('/api/v2/event', [event]);
  if (status !== 200) throw new Error(body.Message);
  const [{ ID, StartDate }] = body;
  const details = `/api/v2/reports/eventdetails/${ID}/${StartDate.replaceAll('-', '/')}`;
  const results = async (part: 'sms' | 'email' | 'voice' | 'summary', reader = client) =>
    (await reader.get(`${details}/${part}`)).body;

  return {
    event: body[0],
    details,
    results,
    /** Resolves with the summary once nothing is waiting to leave. */
    finished: (reader = client) =>
      eventually(async () => {
        const summary: { Status: string }[] = await results('summary', reader);
        if (summary.some(({ Status }) => Status !== 'Complete'))
          throw new Error(`Not finished: ${JSON.stringify(summary)}`);
        return summary;
      }),
  };
}
