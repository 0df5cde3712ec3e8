import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { acceptInvitation, openNewAccount } from '../support/new-account';
import type { Portal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ADMIN = 'avery@willow.example';
const NURSE = 'nights@willow.example';
const WORDS = 'The power is out. Everyone is safe and warm.';
const [IN_REACH, OUT_OF_REACH] = ['7735550141', '7735550142'];

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

async function openCommunity(portal: Portal) {
  await openNewAccount(portal, { name: 'Willow Bend', admin: ADMIN, line: '7735550100' });
  const api = await openApi(portal.url, ADMIN);
  const relative = { LastName: 'Ashby', UserType: 'Family', SMSOptIn: true };
  await api.post('/api/v2/Profiles', [
    { ...relative, FirstName: 'Cora', MobilePhone: IN_REACH },
    { ...relative, FirstName: 'Dev', MobilePhone: OUT_OF_REACH },
  ]);
  await api.post('/api/v2/users', {
    FirstName: 'Nia',
    LastName: 'Brooks',
    Email: NURSE,
    Permissions: ['Calendar:Read', 'Calendar Announcement:Create', 'Profiles:Read', 'Groups:Read'],
  });
  await acceptInvitation(portal, NURSE);
}

async function setFault(phone: Page, code: string) {
  const fault = phone.getByLabel('Fault');
  if (await fault.isHidden()) await phone.getByText('Behavior').tap();
  await fault.selectOption(code);
  await expect(phone.locator('#number-state').filter({ hasText: '30003' })).toHaveCount(code ? 1 : 0);
}

test('a night nurse on a phone sends an emergency, sees who was not reached, and tries them again', async ({
  page,
  context,
  portal,
}) => {
  const chart = (reached: number, missed: number) =>
    page.getByRole('img', { name: new RegExp(`Reached: ${reached}. Waiting: 0. Not reached: ${missed}.`) });
  const people = page.getByRole('group', { name: 'People', exact: true }).getByRole('listitem');
  const phone = await context.newPage();
  const texts = phone
    .getByRole('log')
    .getByRole('listitem')
    .filter({ hasText: WORDS, hasNotText: /Call from|Not delivered/ });

  await test.step('one relative’s phone is switched off', async () => {
    await openCommunity(portal);
    await phone.goto(`${portal.phoneUrl}?number=${OUT_OF_REACH}`);
    await setFault(phone, '30003');
    await page.bringToFront();
  });

  await test.step('she sends an emergency to everyone', async () => {
    await signIn(page, NURSE);
    await page.getByRole('button', { name: 'New Broadcast' }).tap();
    await page.getByLabel('Message Content').fill(WORDS);
    await page.getByRole('button', { name: 'Send as Emergency' }).tap();
    await expect(page.getByRole('alertdialog')).toContainText(
      /To everyone.*2 texts and 2 calls to 2 people.*Willow Bend: /s,
    );
    await page.getByRole('button', { name: 'Send Emergency Now' }).tap();
  });

  await test.step('the one who was not reached heads the list', async () => {
    await expect(chart(1, 1)).toBeVisible();
    await expect(people).toHaveText([/Dev Ashby/, /Cora Ashby/]);
    await expect(page.getByRole('list', { name: 'Not reached' })).toContainText('Dev Ashby');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  await test.step('his phone is on again, and she tries only him', async () => {
    await setFault(phone, '');
    await page.getByRole('button', { name: 'Send Again' }).tap();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('1 text and 1 call to 1 person');
    await dialog.getByRole('button', { name: 'Send Emergency Now' }).tap();
    await expect(chart(2, 0)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Send Again' })).toBeHidden();
    await people.getByText('Dev Ashby').tap();
    await expect(page.getByRole('dialog', { name: 'Dev Ashby' })).toContainText('Sent again');
  });

  await test.step('each relative has the text once', async () => {
    await expect(texts).toHaveCount(1);
    await phone.goto(`${portal.phoneUrl}?number=${IN_REACH}`);
    await expect(texts).toHaveCount(1);
  });
});
