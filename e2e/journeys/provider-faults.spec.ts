import { openApi } from '../support/api';
import { openNewAccount } from '../support/new-account';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ADMIN = 'admin@alderpark.example';
const MOBILE = '6305550141';

test('a night text is sent at the sender’s word, kept through a fault of the account, and goes after Resume', async ({
  page,
  context,
  portal,
}) => {
  await openNewAccount(portal, { name: 'Alder Park', admin: ADMIN, line: '6305550100' });
  const api = await openApi(portal.url, ADMIN);
  const relative = { FirstName: 'Cora', LastName: 'Ashby', UserType: 'Family', SMSOptIn: true };
  await api.post('/api/v2/Profiles', [{ ...relative, MobilePhone: MOBILE }]);
  const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'America/Chicago' });
  const hoursAway = (hours: number) => clock.format(Date.now() + hours * 3_600_000);
  await api.put('/api/v2/settings/messages', { QuietBeginTime: hoursAway(-2), QuietEndTime: hoursAway(2) });
  const phone = await context.newPage();
  await phone.goto(`${portal.phoneUrl}?number=${MOBILE}`);
  async function setFault(code: string) {
    const fault = phone.getByLabel('Fault', { exact: true });
    if (await fault.isHidden()) await phone.getByText('Behavior').click();
    await fault.selectOption(code);
    await expect(phone.locator('#number-state').filter({ hasText: '30034' })).toHaveCount(code ? 1 : 0);
  }
  await setFault('30034');

  await page.bringToFront();
  await signIn(page, ADMIN);
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Message Content').fill('The road is closed.');
  await dialog.getByText('Family', { exact: true }).click();
  await dialog.getByText('SMS', { exact: true }).click();
  await dialog.getByText('Who must wait: 1 person').click();
  await expect(dialog.getByRole('group', { name: 'Who is held' })).toContainText('Cora Ashby');
  await dialog.getByText('Send during quiet hours').click();
  await dialog.getByRole('button', { name: 'Send Now' }).click();

  await expect(page.getByRole('main')).toContainText(/Texts are paused.*not registered.*30034/);
  await setFault('');
  await page.bringToFront();
  await page.getByRole('button', { name: 'Texts are paused' }).click();
  await page.getByRole('button', { name: 'Resume texts' }).click();
  await expect(page.getByRole('heading', { name: '1 of 1 person reached' })).toBeVisible();
  await expect(
    phone.getByRole('log').getByRole('listitem').filter({ hasText: 'The road', hasNotText: 'Not delivered' }),
  ).toHaveText([/Alder Park: The road is closed.\s+Reply STOP to opt out./]);
});
