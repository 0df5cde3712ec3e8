import { openApi } from '../support/api';
import { openNewAccount } from '../support/new-account';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ADMIN = 'avery@marked.example';
const [LINE, RELATIVE] = ['7735550200', '7735550241'];

/** A formula, markup and quotes. Were it ever read as HTML, an element would take the place of its words. */
const marked = (name: string) => `=1<del>"'&${name}`;
const lines = (name: string) => `${marked(name)}\nsecond line`;

test('markup, quotes, formulas and line breaks show on the pages as they were typed', async ({
  page,
  portal,
  request,
}) => {
  await openNewAccount(portal, { name: marked('account'), admin: ADMIN, line: LINE });
  const api = await openApi(portal.url, ADMIN);
  const add = async (path: string, body: object) => [await api.post(`/api/v2/${path}`, body)].flat()[0];

  const person = { FirstName: marked('first'), LastName: marked('last'), MobilePhone: RELATIVE };
  const { CustomerProfileID } = await add('Profiles', [{ ...person, UserType: 'Family', SMSOptIn: true }]);
  const ProfileIds = [CustomerProfileID];
  await add('groups', { Name: marked('group'), CustomerProfileIds: ProfileIds });
  await add('users', {
    FirstName: marked('user'),
    LastName: 'Stone',
    Email: 'x@marked.example',
    Permissions: [],
  });
  const SMSContent = { Content: lines('text') };
  await add('content', { Name: marked('content'), Type: 'SMS', SMSContent });
  await add('template', [{ Name: marked('template'), SMSContent, ProfileIds, IsDraft: false }]);
  const { ID, StartDate } = await add('event', [
    {
      Name: marked('event'),
      EventType: 'survey',
      SurveyResponses: [{ Response: marked('yes') }, { Response: 'No' }],
      SendNow: true,
      SMSContent,
      ProfileIds,
    },
  ]);
  const { DischargePatientId } = await add('DischargedPatient', [
    {
      Profile: { FirstName: marked('patient'), LastName: 'Moss', MobilePhone: '7735550242' },
      DischargeDate: StartDate,
      CommunicationType: 'SMS',
    },
  ]);
  await add(`dischargedpatient/${DischargePatientId}/tag`, { Name: marked('tag') });
  const data = { from: `+1${RELATIVE}`, to: `+1${LINE}`, body: lines('reply'), media: [] };
  await expect(await request.post(`${portal.phoneUrl}/texts`, { data })).toBeOK();

  await signIn(page, ADMIN);
  for (const [path, ...names] of [
    ['/profiles', 'first', 'last'],
    ['/groups', 'group'],
    ['/librarycontent', 'content'],
    ['/templates', 'template'],
    ['/calendar', 'event'],
    [`/events/${ID}/content`, 'event', 'text'],
    [`/events/${ID}/results/${StartDate}`, 'event', 'first'],
    [`/events/${ID}/answers/${StartDate}`, 'first', 'yes'],
    ['/smsinbox', 'first', 'reply'],
    ['/dischargedpatients', 'patient'],
    [`/dischargedpatients/${DischargePatientId}`, 'patient', 'tag'],
    ['/administration/audit', 'group', 'account'],
  ] as const) {
    await test.step(path, async () => {
      await page.goto(path);
      for (const name of names) await expect(page.locator('body')).toContainText(marked(name));
      await expect(page.locator('del')).toHaveCount(0);
    });
  }
});
