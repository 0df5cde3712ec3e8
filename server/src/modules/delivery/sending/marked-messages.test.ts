import { addRelatives, broadcast, mail, portalForTests, watchOutsideWorld } from '../../../testing';
import { MARK } from '../../../testing/bad-input/mark-text';
import { accepted } from '../../../testing/planner';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);

const [NUMBER, ADDRESS] = ['6175550140', 'marked@example.org'];
const LINES = `${MARK}\nBcc: x@example.org</Say><Hangup/>`;
const FIELDS = '$$FirstName$$ $$LastName$$ $$CommunityName$$';
const FILLED = `${MARK}1 ${MARK}2 ${MARK}3`;

test('marks in a survey, a name and the community reach the text, the call, the mail and its page as words', async () => {
  const { admin } = await portal.addAccount({ name: `${MARK}3` });
  await addRelatives(admin, {
    FirstName: `${MARK}1`,
    LastName: `${MARK}2`,
    MobilePhone: NUMBER,
    Email: ADDRESS,
  });
  await broadcast(admin, {
    Name: MARK,
    EventType: 'survey',
    SMSContent: { Content: `${FIELDS} ${LINES}` },
    VoiceContent: { Content: `${FIELDS} ${LINES}` },
    EmailContent: { ...mail(`<p>${FIELDS}</p>`, FIELDS), Display: `${MARK}4` },
    SurveyResponses: [{ Response: `${MARK}5` }, { Response: 'No' }],
  });
  await outside.settled();

  const [{ body }] = portal.sandbox.texts;
  await outside.text(NUMBER, body);
  expect(body).toContain(`${FILLED} ${LINES}`);
  expect(body).toContain(`${MARK}5`);

  const heard = (await outside.call(NUMBER)).spoken.join(' ').replace(/\s+/g, ' ');
  expect(heard).toContain(`${FILLED} ${LINES.replace('\n', ' ')}`);
  expect(heard).toContain(`${MARK}5`);

  const sent = await outside.mail(ADDRESS);
  expect(sent).toMatchObject({ to: [ADDRESS], subject: FILLED, fromName: `${MARK}4` });
  expect(sent.text).toContain(FILLED);
  expect(sent.html).not.toContain('<mark>');

  for (const link of ['answer', 'unsubscribe']) {
    const [path] = new RegExp(`/hooks/${link}/[^">]+`).exec(sent.html + sent.headers['list-unsubscribe'])!;
    const page = await accepted(portal.visitor.get(path));
    expect(page).toContain('=1&lt;mark&gt;');
    expect(page).not.toContain('<mark>');
  }
});

test('a line break in a name or a subject adds no header to a mail', async () => {
  const { admin } = await portal.addAccount();
  const broken = 'Ann\r\nBcc: x@example.org';
  await addRelatives(admin, { FirstName: broken, Email: ADDRESS });
  await broadcast(admin, {
    EmailContent: { ...mail('<p>Hello</p>', `$$FirstName$$ ${broken}`), Display: broken },
  });
  const { to, headers } = await outside.mail(ADDRESS);
  expect(to).toEqual([ADDRESS]);
  expect(headers).not.toHaveProperty('bcc');
});

test('an invitation gives marked names as words', async () => {
  const { admin } = await portal.addAccount({ name: `${MARK}1` });
  await accepted(
    admin.post('/api/v2/users', { FirstName: `${MARK}2`, LastName: MARK, Email: ADDRESS, Permissions: [] }),
  );
  const { text, html } = await outside.mail(ADDRESS);
  expect(text).toContain(`${MARK}1`);
  expect(html).toContain('=1&lt;mark&gt;');
  expect(html).not.toContain('<mark>');
});
