import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import twilio from 'twilio';
import { openApi } from '../support/api';
import { startPortal, type Portal } from '../support/portal';
import { startSilentProviders } from '../support/silent-providers';
import { ROSTER } from '../support/steps';

const credentials = { TWILIO_ACCOUNT_SID: `AC${'1'.repeat(32)}`, TWILIO_AUTH_TOKEN: 'journey-token' };
const SENDER = 'office@harbor.example';

let providers: Awaited<ReturnType<typeof startSilentProviders>>;
let portal: Portal;

test.beforeAll(async () => {
  providers = await startSilentProviders();
  portal = await startPortal({ env: { ...providers.env, ...credentials } });
});

test.afterAll(async () => {
  await portal?.stop();
  providers.stop();
});

test('over the API, each family is reached once through providers that never call back', async () => {
  const api = await openApi(portal.url, 'harbor@demo.example');
  expect(await api.post('/api/v2/Profiles/import', await readFile(ROSTER))).toMatchObject({
    Created: 660,
    Refused: 0,
  });

  const family = (await api.get('/api/v2/groups')).find(({ Name }: { Name: string }) => Name === 'Family');
  const [event] = await api.post('/api/v2/event', [
    {
      Name: 'Picnic',
      SendNow: true,
      GroupIds: [family.Id],
      SMSContent: { Content: 'The picnic is on Saturday.' },
      EmailContent: {
        Display: 'Harbor View',
        From: SENDER,
        ReplyTo: SENDER,
        Subject: 'Picnic',
        Content: btoa('<p>The picnic is on Saturday.</p>'),
      },
    },
  ]);

  const summary = `/api/v2/reports/eventdetails/${event.ID}/${event.StartDate.replaceAll('-', '/')}/summary`;
  await expect
    .poll(() => api.get(summary), { timeout: 90_000 })
    .toMatchObject([
      { Channel: 'SMS', Status: 'Complete', MessagesSent: 336, Duplicate: 6, Skipped: 18 },
      { Channel: 'Email', Status: 'Complete', MessagesSent: 345 },
    ]);
  expect([providers.texted.length, new Set(providers.texted).size]).toEqual([336, 336]);
  expect([providers.mailed.length, new Set(providers.mailed).size]).toEqual([345, 345]);
});

test('a signed text reaches the inbox, and an altered one does not', async () => {
  const url = `${portal.url}/hooks/twilio/sms`;
  const text = {
    AccountSid: credentials.TWILIO_ACCOUNT_SID,
    MessageSid: `SM${'a'.repeat(32)}`,
    From: '+13055550198',
    To: '+12025550101',
    Body: 'We will be there',
  };
  const headers = {
    'X-Twilio-Signature': twilio.getExpectedTwilioSignature(credentials.TWILIO_AUTH_TOKEN, url, text),
  };
  const post = (params: typeof text) =>
    fetch(url, { method: 'POST', headers, body: new URLSearchParams(params) });

  expect((await post({ ...text, Body: 'We will not' })).status).toBe(403);
  expect((await post(text)).ok).toBe(true);

  const api = await openApi(portal.url, 'harbor@demo.example');
  expect((await api.get('/api/v2/Inbox/smsConversations')).SmsConversations).toMatchObject([
    { ProfileNumber: '3055550198', LastRecievedMessage: { MessageContent: 'We will be there' } },
  ]);
});
