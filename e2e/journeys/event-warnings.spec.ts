import { openApi } from '../support/api';
import { press, writeContent } from '../support/event-steps';
import { openNewAccount } from '../support/new-account';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ADMIN = 'avery@rowan.example';
const SETTINGS = '/api/v2/settings/account';

test("the event form warns of a missing community name, and of a colleague's newer save", async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 409/);
  await openNewAccount(portal, { name: 'Rowan Hill', admin: ADMIN, line: '8475550100' });
  const api = await openApi(portal.url, ADMIN);
  await api.put(SETTINGS, { ...(await api.get(SETTINGS)), CommunityName: '' });
  const [{ Id }] = await api.get('/api/v2/groups');
  const [{ ID }] = await api.post('/api/v2/event', [
    {
      Name: 'Tea',
      GroupIds: [Id],
      SMSContent: { Content: 'Tea.' },
      StartDate: '2099-03-03',
      SendTime: '15:00',
    },
  ]);
  const event = `/api/v2/event/${ID}`;
  const stored = async () => (await api.get(event)).SMSContent.Content;
  const colleagueWrites = async (Content: string) =>
    api.put(event, { ...(await api.get(event)), SMSContent: { Content } });
  const conflict = page.getByText('Someone has changed this event since you opened it.');
  const content = page.getByRole('tab', { name: 'Select Content' });
  async function trySaving(words: string) {
    await content.click();
    await writeContent(page, 'SMS', words);
    await press(page, 'Review');
    await press(page, 'Save Changes');
  }
  await signIn(page, ADMIN);
  await page.goto(`/events/${ID}/edit`);
  await expect(content).toBeVisible();

  await test.step('"Load theirs" drops my words', async () => {
    await colleagueWrites('Tea is in the garden.');
    await trySaving('Tea is in the lounge.');
    await expect(conflict).toBeVisible();
    await press(page, 'Load theirs');
    await content.click();
    await expect(page.getByRole('textbox', { name: 'Text message' })).toHaveValue('Tea is in the garden.');
  });

  await test.step('the missing name is asked about before anything is saved', async () => {
    await colleagueWrites('Tea is on the porch.');
    await trySaving('Tea at $$CommunityName$$.');
    await expect(page.getByRole('alertdialog')).toContainText('using the CommunityName merge field');
    await press(page, 'Continue Without It');
    await expect(conflict).toBeVisible();
    expect(await stored()).toBe('Tea is on the porch.');
  });

  await test.step('"Keep mine" saves over theirs', async () => {
    await press(page, 'Keep mine');
    await press(page, 'Save Changes');
    await press(page, 'Continue Without It');
    await expect(page.getByText('Event successfully updated')).toBeVisible();
    expect(await stored()).toBe('Tea at $$CommunityName$$.');
  });
});
