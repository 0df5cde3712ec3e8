import { openApi } from '../support/api';
import { press } from '../support/event-steps';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a broadcast starts from a blueprint, is scheduled for families, and is edited in the same form', async ({
  page,
  portal,
}) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  await signIn(page, 'admin@demo.example');
  await press(page, 'New Broadcast');
  await press(page, 'Start from a template…');
  await page.getByRole('region', { name: 'Blueprints' }).getByText('Evacuation', { exact: true }).click();
  for (const [blank, words] of [
    ['reason', 'the flood'],
    ['place', 'the school'],
    ['phone number', '555-0100'],
  ])
    await page.getByLabel(`Fill in: ${blank}`).fill(words);
  await page.getByRole('dialog').getByText('Memory Care').click();
  await page.getByText('And their families', { exact: true }).click();
  await press(page, 'Schedule & Send');
  await page.getByLabel('Date', { exact: true }).fill('01/06/2099');
  await press(page, 'Schedule');
  await expect(page.getByText('Broadcast successfully scheduled for one time on 1/6/2099')).toBeVisible();

  const [{ ID }] = (await api.get('/api/v2/event?search=Evacuation&sortField=ID&sortDirection=desc')).Events;
  await page.goto(`/events/${ID}/edit`);
  await expect(page.getByLabel('And their families')).toBeChecked();
  await press(page, 'Change the words');
  await press(page, 'Change the Words');
  await page.getByLabel('Message Content').fill('We are moving to the church.');
  await press(page, 'Save Changes');
  await expect(page.getByText('Event successfully updated')).toBeVisible();

  const words = { Content: 'We are moving residents to safety: We are moving to the church.' };
  expect(await api.get(`/api/v2/event/${ID}`)).toMatchObject({
    StartDate: '2099-01-06',
    IncludeFamilies: true,
    SMSContent: words,
    VoiceContent: words,
  });
  await api.delete(`/api/v2/event/${ID}`);
});
