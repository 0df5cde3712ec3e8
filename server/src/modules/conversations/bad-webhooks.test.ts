import { randomUUID } from 'node:crypto';
import { addRelatives, broadcast, mail, portalForTests, postWebhook } from '../../testing';
import { describeChange } from '../../testing/bad-input/bad-requests';
import { oddTexts } from '../../testing/bad-input/odd-values';

const portal = portalForTests();

const NUMBER = '6175550140';

let line: string, deliveries: Record<string, { id: string }>, links: string;

beforeAll(async () => {
  const account = await portal.addAccount();
  line = `+1${account.line}`;
  await addRelatives(account.admin, { MobilePhone: NUMBER, Email: 'ann@example.org' });
  const sent = await broadcast(account.admin, {
    EventType: 'survey',
    SMSContent: { Content: 'Coming?' },
    VoiceContent: { Content: 'Coming?' },
    EmailContent: mail('<p>Coming?</p>'),
    SurveyResponses: [{ Response: 'Yes' }, { Response: 'No' }],
  });
  await sent.finished();
  const rows = await portal.context.database.asAccount(account.id, (tx) =>
    tx.selectFrom('delivery').selectAll().execute(),
  );
  deliveries = Object.fromEntries(rows.map((row) => [row.channel, row]));
  const [{ html, headers }] = portal.sandbox.mails;
  links = html + headers['list-unsubscribe'];
  await portal.restart({ role: 'web' });
});

const call = () => ({ CallSid: `CA${randomUUID().replaceAll('-', '')}`, From: `+1${NUMBER}`, To: line });

const HOOKS: Record<string, () => [path: string, fields: Record<string, string>]> = {
  'a text': () => [
    'sms',
    {
      MessageSid: `SM${randomUUID().replaceAll('-', '')}`,
      From: `+1${NUMBER}`,
      To: line,
      Body: 'Hello',
      NumMedia: '0',
    },
  ],
  "a text's status": () => [
    `status/${deliveries.SMS.id}`,
    { MessageSid: 'SM1', MessageStatus: 'undelivered', ErrorCode: '30003' },
  ],
  "a call's status": () => [
    `status/${deliveries.Voice.id}`,
    { CallSid: 'CA1', CallStatus: 'completed', AnsweredBy: 'human', CallDuration: '20', ErrorCode: '' },
  ],
  'a key': () => [`call/${deliveries.Voice.id}/script?step=1`, { Digits: '1' }],
  'a call that comes in': () => ['voice', { ...call(), Digits: '1' }],
  'a step of that call': () => ['voice?step=1', { ...call(), Digits: '1' }],
};

test.each(Object.entries(HOOKS))('no odd value fails the webhook of %s', async (_, request) => {
  // An open delivery takes more of a callback than a finished one does.
  const reopen = () =>
    portal.context.database.acrossAccounts((tx) =>
      tx
        .updateTable('delivery')
        .set({ status: 'Sending', provider_id: null })
        .where('channel', '!=', 'Email')
        .execute(),
    );
  const post = async (change = {}) => {
    const [path, fields] = request();
    if (path.startsWith('status')) await reopen();
    return (await postWebhook(portal, `/hooks/twilio/${path}`, { ...fields, ...change })).status;
  };
  expect(await post()).toBeLessThan(300);

  const faults = [];
  for (const [name, valid] of Object.entries(request()[1]))
    for (const value of oddTexts(valid))
      if ((await post({ [name]: value })) >= 500) faults.push(describeChange([name], value));
  expect(faults).toEqual([]);
});

test.each(['answer', 'unsubscribe'])("no odd value fails a mail's %s link", async (link) => {
  const [path, token] = new RegExp(`/hooks/${link}/([^"?>]+)`).exec(links)!;
  expect((await portal.visitor.get(path)).status).toBe(200);

  const faults = [];
  for (const value of oddTexts(token).filter(({ length }) => length < 1000)) {
    const answers = [
      await portal.visitor.get(`/hooks/${link}/${encodeURIComponent(value)}`),
      await portal.visitor.post(path, new URLSearchParams({ key: value })),
    ];
    if (answers.some(({ status }) => status >= 500)) faults.push(describeChange([link], value));
  }
  expect(faults).toEqual([]);
});
