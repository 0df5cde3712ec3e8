import { openApi } from '../support/api';
import { press, writeContent } from '../support/event-steps';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const SETTINGS = '/api/v2/settings/messages';
const KNOWN = '8085550161';
const STRANGER = '8085550162';
const GREETING = 'Aloha, and thank you for calling.';

test('the On Demand line plays a known caller their message, and a stranger only the greeting', async ({
  page,
  portal,
}) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const { Version: _version, ...settings } = await api.get(SETTINGS);
  const line: string = settings.OnDemandNumber;
  const [{ CustomerProfileID: id }] = await api.post('/api/v2/Profiles', [
    { FirstName: 'Noelani', LastName: 'Akana', UserType: 'Family', Language: 'English', LandLine: KNOWN },
  ]);
  const [event] = await api.post('/api/v2/event', [
    {
      ...{ Name: 'Supper menu', SendNow: true, ProfileIds: [id], VoiceMessageType: 'OnDemand' },
      VoiceContent: { Content: '$$FirstName$$, supper is baked salmon.' },
    },
  ]);

  await test.step('set the greeting', async () => {
    await signIn(page, 'admin@demo.example');
    await page.goto('/legacy/messagesettings/on-demand');
    await expect(page.getByRole('region', { name: 'The number to call' })).toContainText(line.slice(-4));
    await page.getByLabel('Greeting').fill(GREETING);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('The greeting is saved.')).toBeVisible();
  });

  await expect
    .poll(async () => (await api.get(`/api/v2/event/${event.ID}`)).Status, { timeout: 30_000 })
    .toBe('Complete');

  const heard = page.getByRole('log');
  async function callFrom(number: string) {
    await page.goto(`${portal.phoneUrl}?number=${number}`);
    await page.getByLabel('To', { exact: true }).selectOption(`+1${line.slice(-10)}`);
    await page.getByRole('button', { name: 'Call', exact: true }).click();
    await expect(heard).toContainText(GREETING);
  }

  await test.step('call as the relative', async () => {
    await callFrom(KNOWN);
    await expect(heard).toContainText(/You have 1 message\..*Noelani, supper is baked salmon\./s);
    await page.getByRole('button', { name: 'Hang up' }).click();
  });

  await test.step('call as a stranger', async () => {
    await callFrom(STRANGER);
    await expect(heard).toContainText('We do not know the number that you are calling from.');
    await expect(heard).not.toContainText('salmon');
  });

  await test.step('correct the message, and then take it off the line', async () => {
    const onTheLine = page
      .getByRole('region', { name: 'On the line now' })
      .getByRole('listitem')
      .filter({ hasText: 'Supper menu' });
    await page.goto(`${portal.url}/legacy/messagesettings/on-demand`);
    await onTheLine.getByRole('button', { name: 'Correct on the Line' }).click();
    await writeContent(page, 'Voice', 'Supper is trout.');
    await press(page, 'Review');
    await press(page, 'Send Now');
    await expect(page.getByText(/^Put on the On Demand line/)).toBeVisible({ timeout: 30_000 });
    await callFrom(KNOWN);
    await expect(heard).toContainText(/You have 1 message\..*Supper is trout\./s);

    await page.goto(`${portal.url}/legacy/messagesettings/on-demand`);
    await onTheLine.getByRole('button', { name: 'Take off the Line' }).click();
    await press(page, 'Take It Off');
    await expect(onTheLine).toHaveCount(0);
  });

  await api.put(SETTINGS, settings);
  await api.delete(`/api/v2/Profiles/${id}`);
});
