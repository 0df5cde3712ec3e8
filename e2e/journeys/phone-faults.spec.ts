import { openApi } from '../support/api';
import { SCRIPT_IN_MAIL_FRAME, watchScreen } from '../support/screen-check';
import { expect, test } from '../support/test';

const ADDRESS = 'gone@family.example';

test('the phone page sets faults, and a mail that it bounces comes back to the portal’s mailbox', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(SCRIPT_IN_MAIL_FRAME);
  browserErrors.allow(/status of 400.*phone\/settings/);
  const screen = watchScreen(page);
  const providers = page.locator('summary', { hasText: 'Providers' });
  await page.goto(portal.phoneUrl);
  await providers.click();

  await test.step('a typed code is checked, and joins the list', async () => {
    const typed = page.getByLabel('With another code');
    await typed.fill('309');
    await typed.press('Enter');
    await expect(typed).toHaveJSProperty('validationMessage', 'An error code of Twilio has five digits.');
    await typed.fill('30999');
    await typed.press('Enter');
    await expect(page.getByLabel('Fail everything')).toHaveValue('30999');
    await page.getByLabel('Fail everything').selectOption('None');
    await expect(providers).toContainText('Working');
  });

  await test.step('a sender is refused, and accepted again', async () => {
    await page.getByLabel('Refuse mail from').fill('nobody@office.example');
    await page.getByRole('button', { name: 'Refuse' }).click();
    await expect(providers).toContainText('Refuses a sender');
    await screen.check('The providers’ faults');
    await page.getByRole('button', { name: 'Accept again' }).click();
    await expect(providers).toContainText('Working');
  });

  await page.getByLabel('Any mailbox').fill(ADDRESS);
  await page.getByRole('button', { name: 'Show the mailbox' }).click();
  await page.getByText('Behavior').click();
  await page.getByLabel('Comes back').selectOption('A bounce: no such user');
  await expect(page.locator('summary', { hasText: 'Behavior' })).toContainText('no such user');

  const api = await openApi(portal.url, 'admin@demo.example');
  const person = { FirstName: 'Gus', LastName: 'Gone', UserType: 'Family', Language: 'English' };
  const [{ CustomerProfileID: id }] = await api.post('/api/v2/Profiles', [
    { ...person, Email: ADDRESS, EmailOptIn: true },
  ]);
  const sender = { Display: 'Maple Court', From: 'news@maple.example', ReplyTo: 'news@maple.example' };
  const EmailContent = { ...sender, Subject: 'Picnic', Content: btoa('<p>At noon.</p>') };
  await api.post('/api/v2/event', [{ Name: 'Picnic', SendNow: true, ProfileIds: [id], EmailContent }]);
  await expect(page.getByRole('log')).toContainText('Not received');
  await page.getByRole('link', { name: /bounces@sandbox\.example/ }).click();
  await expect(page.getByRole('log')).toContainText('Your mail could not be delivered');
  await api.delete(`/api/v2/Profiles/${id}`);
});
