import { mailedLink } from '../support/mailbox';
import { setUpMfa } from '../support/mfa-steps';
import { openNewAccount } from '../support/new-account';
import { signIn } from '../support/sign-in';
import { channelSummary, goTo } from '../support/steps';
import { expect, test } from '../support/test';

const ADMIN = 'avery@aspen.example';
const WELCOME = 'We will send our news this way from now on.';
/** Semicolons, stray spaces, an empty line, three spellings of a number, and one that Excel has rounded. */
const ROSTER = `First Name;Surname;Type;Cell;SMS Opt In
  Opal ;Lindqvist;Resident;;

Renée;Lindqvist;family;(312) 555-0141;Yes
Tom;O'Dwyer;FAMILY;+1 312.555.0142;y
Una;Marsh;Family;3.13E+09;Yes
`;

test('an administrator follows the first steps from an empty account to its first message', async ({
  page,
  portal,
  browserErrors,
}) => {
  // That is how the page hears that MFA is now required.
  browserErrors.allow(/status of 403/);
  const dialog = page.getByRole('dialog');
  const firstSteps = page.getByRole('region', { name: 'First steps' });
  const done = firstSteps.getByRole('listitem').filter({ has: page.getByText('Done', { exact: true }) });
  await openNewAccount(portal, { name: 'Aspen Grove', admin: ADMIN, line: '3125550100' });

  await test.step('the start page lists what there is to do', async () => {
    await signIn(page, ADMIN);
    await expect(firstSteps.getByRole('listitem')).toHaveCount(4);
    await expect(done).toHaveCount(0);
  });

  await test.step('invite a nurse', async () => {
    await firstSteps.getByRole('link', { name: 'Invite your staff' }).click();
    await page.getByRole('button', { name: 'Invite user' }).click();
    await dialog.getByLabel('First name').fill('Noor');
    await dialog.getByLabel('Last name').fill('Haddad');
    await dialog.getByLabel('Email').fill('noor@aspen.example');
    await dialog.getByLabel('Access').selectOption('Nurse');
    await dialog.getByRole('button', { name: 'Send invitation' }).click();
    await expect(page.getByRole('row', { name: /Noor Haddad/ })).toContainText('Invited');
    await mailedLink(portal, 'noor@aspen.example', '/activate');
    await goTo(page, 'Calendar');
    await expect(done).toHaveText([/Invite your staff/]);
  });

  await test.step('require MFA, and set it up at once', async () => {
    await firstSteps.getByRole('link', { name: 'Require MFA' }).click();
    await page.getByText('Require MFA of every user').click();
    await page.getByRole('button', { name: 'Save' }).click();
    await setUpMfa(page);
    await expect(page.getByLabel('Require MFA of every user')).toBeChecked();
    await goTo(page, 'Calendar');
    await expect(done).toHaveText([/Invite your staff/, /Require MFA/]);
  });

  await test.step('import a messy roster, less the row that cannot be trusted', async () => {
    await firstSteps.getByRole('link', { name: 'Bring in your roster' }).click();
    await page
      .getByLabel('Roster file')
      .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
    await expect(page.getByText(/Excel rounded this phone number/)).toBeVisible();
    await page.getByRole('button', { name: 'Import 3 profiles' }).click();
    await expect(page.getByText('3 profiles created and 0 updated.')).toBeVisible();
    await goTo(page, 'Calendar');
    await expect(done).toHaveText([/Invite your staff/, /Require MFA/, /Bring in your roster/]);
  });

  await test.step('send the families a first message', async () => {
    await firstSteps.getByRole('button', { name: 'Write your first message' }).click();
    await dialog.getByLabel('Message Content').fill(WELCOME);
    await dialog.getByRole('group', { name: 'Send to' }).getByText('Family', { exact: true }).click();
    await dialog.getByRole('group', { name: 'Send by' }).getByText('SMS', { exact: true }).click();
    await expect(dialog.getByRole('group', { name: 'Forecast' })).toContainText('2 texts to 2 people');
    await dialog.getByRole('button', { name: 'Send Now' }).click();
    await expect(channelSummary(page, 'SMS')).toContainText(/Complete2 sent.*0 failed/);
  });

  await test.step('the list has gone, and the text is on the phone', async () => {
    await goTo(page, 'Calendar');
    await expect(page.getByText(/^1 message ·/)).toBeVisible();
    await expect(firstSteps).toBeHidden();
    await page.goto(`${portal.phoneUrl}?number=3125550142`);
    await expect(page.getByRole('log')).toContainText(WELCOME);
  });
});
