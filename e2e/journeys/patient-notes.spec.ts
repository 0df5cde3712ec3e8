import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const PATIENTS = '/api/v2/DischargedPatient';
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const part = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const notes = (page: Page) => page.getByRole('textbox', { name: 'Notes', exact: true });

async function write(page: Page, text: string) {
  // The middle of the editor may be a picture.
  await notes(page).click({ position: { x: 20, y: 20 } });
  await page.keyboard.insertText(text);
  await expect(page.getByText('Not saved yet')).toBeVisible();
}

async function saveNotes(page: Page) {
  await button(page, 'Save Notes').click();
  await expect(page.getByText('Not saved yet')).toBeHidden();
}

/** Keeps a page from learning of changes by its poll, so that its next save is stale. */
const holdPolls = (page: Page) =>
  page.route(new RegExp(`${PATIENTS}/\\d+$`), (route) =>
    route.request().method() === 'GET' ? undefined : route.fallback(),
  );

test('two people edit one patient and nothing is lost', async ({
  page,
  context,
  browser,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 409/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const api = await openApi(portal.url, 'admin@demo.example');
  const Profile = { FirstName: 'Nora', LastName: `Notes ${randomUUID().slice(0, 8)}` };
  const [{ DischargePatientId: id }] = await api.post(PATIENTS, [
    { Profile, DischargeDate: '2090-01-05', CommunicationType: 'Voice' },
  ]);
  const other = await (await browser.newContext({ baseURL: portal.url })).newPage();
  await Promise.all([signIn(page, 'nurse@demo.example'), signIn(other, 'admin@demo.example')]);
  await Promise.all([page, other].map((one) => one.goto(`/dischargedpatients/${id}`)));

  await test.step('both write notes, and both texts are kept', async () => {
    await write(page, 'Ankle is less swollen.');
    await holdPolls(page);
    await write(other, 'Daughter visits on Friday.');
    await saveNotes(other);
    await button(page, 'Save Notes').click();
    await expect(page.getByText("Another team member has updated this patient's notes.")).toBeVisible();
    await button(page, 'Copy my changes').click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe('Ankle is less swollen.');
    await saveNotes(page);
    await expect(notes(other)).toHaveText('Daughter visits on Friday.Ankle is less swollen.', {
      timeout: 15_000,
    });
  });

  await test.step('each changes another field of one section', async () => {
    await button(page, 'Edit Discharge Information').click();
    await page.getByLabel('MRN').fill('A-1001');
    await api.put(`${PATIENTS}/${id}`, { DischargeTo: 'Home' });
    await button(page, 'Save').click();
    await expect(page.getByText('Another team member has updated this patient.')).toBeVisible();
    await button(page, 'Save').click();
    await expect(button(page, 'Edit Discharge Information')).toBeFocused();
    await expect(part(page, 'Discharge Information')).toContainText(/A-1001.*Home/);
  });

  await test.step('a picture outlasts a clash over something else, and a reload', async () => {
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Insert image').click();
    await (await choosing).setFiles({ name: 'ankle.png', mimeType: 'image/png', buffer: PNG });
    await expect(notes(page).getByRole('img')).toBeVisible();
    await api.put(`${PATIENTS}/${id}`, { AttendingPhysician: 'Dr. Lee' });
    await button(page, 'Save Notes').click();
    await expect(page.getByText('Your notes are still in the editor.')).toBeVisible();
    await saveNotes(page);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.reload();
    await expect(notes(page).getByRole('img')).toHaveJSProperty('naturalWidth', 1);
    await expect(notes(page)).toContainText('Daughter visits on Friday.');
  });

  await test.step('a poll leaves what is being typed alone', async () => {
    await write(page, 'Needs a refill.');
    await api.put(`${PATIENTS}/${id}`, { Notes: '<p>Seen by the doctor.</p>' });
    await expect(page.getByText('A colleague has saved these notes')).toBeVisible({ timeout: 15_000 });
    await button(page, 'Save Notes').click();
    await expect(notes(page)).toContainText('Seen by the doctor.');
    await saveNotes(page);
    expect((await api.get(`${PATIENTS}/${id}`)).Notes).toMatch(/Seen by the doctor.*Needs a refill/);
  });
  await other.context().close();
});

test('a patient is added, tagged, ended, readmitted and deleted', async ({ page, browserErrors }) => {
  browserErrors.allow(/status of 409/);
  const lastName = `Added${randomUUID().slice(0, 8)}`;
  await signIn(page, 'admin@demo.example');
  await page.goto('/dischargedpatients/new');
  const [patient, contact] = [part(page, 'Patient Information'), part(page, 'Responsible Party')];

  await test.step('the form says what is wrong, and asks about missing numbers', async () => {
    await patient.getByLabel('First Name').fill('Ada');
    await patient.getByLabel('Land Line').fill('123');
    await contact.getByLabel('First Name').fill('Ben');
    await contact.getByLabel('Last Name').fill(lastName);
    await button(page, 'Save').click();
    await expect(
      page.getByText('Please check Last Name, Land Line before saving the profile.'),
    ).toBeVisible();
    await expect(patient).toContainText(/Last Name is required.*Valid Land Line or Mobile Phone required/);
    await patient.getByLabel('Last Name').fill(lastName);
    await patient.getByLabel('Land Line').fill('');
    await button(page, 'Save').click();
    await expect(page.getByRole('alertdialog')).toContainText('save this without phone numbers?');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('heading', { name: `Ada ${lastName}` })).toBeVisible();
  });

  await test.step('a tag, and an end that cannot be taken back', async () => {
    await button(page, 'Add Fall risk').click();
    await expect(button(page, 'Remove Fall risk')).toBeVisible();
    await button(page, 'Program Status: In Program').click();
    await page.getByRole('menuitem', { name: 'Completed' }).click();
    await expect(page.getByRole('alertdialog')).toContainText('This will cancel all upcoming calls');
    await button(page, 'Save Changes').click();
    await button(page, 'Program Status: Completed').click();
    await expect(page.getByRole('menuitem', { name: 'In Program' })).toBeDisabled();
  });

  await test.step('the same discharge is not added twice', async () => {
    await page.goto('/dischargedpatients/new');
    await page.getByRole('searchbox', { name: 'Find a resident or former patient' }).fill(lastName);
    await button(page, `Choose Ada ${lastName}`).click();
    await expect(contact.getByLabel('First Name')).toHaveValue('Ben');
    await contact.getByLabel('Mobile Phone').fill('6175550188');
    await button(page, 'Save').click();
    await page.getByRole('link', { name: 'Open that patient' }).click();
    await button(page, 'Abandon changes').click();
  });

  await test.step('unsaved notes hold back a link, but not a delete', async () => {
    await write(page, 'Unsaved');
    await page.getByRole('main').getByRole('link', { name: 'Activities & Status' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click();
    await button(page, 'Delete Patient').click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page).toHaveURL(/dischargedpatients$/);
  });
});

test('a readmission is a new episode of the same person, and ends the calls of the first', async ({
  page,
  portal,
}) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const LastName = `Back${randomUUID().slice(0, 8)}`;
  const DischargeDate = new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10);
  const [first] = await api.post(PATIENTS, [
    {
      DischargeDate,
      CommunicationType: 'Voice',
      Profile: { FirstName: 'Ada', LastName, MobilePhone: '6175550187' },
    },
  ]);
  const earlier = `${PATIENTS}/${first.DischargePatientId}`;
  expect(first.IncompleteCallCount).toBeGreaterThan(0);

  await signIn(page, 'admin@demo.example');
  await page.goto('/dischargedpatients/new');
  await page.getByRole('searchbox', { name: 'Find a resident or former patient' }).fill(LastName);
  await button(page, `Choose Ada ${LastName}`).click();
  await expect(page.getByText('Saving cancels any calls still to come')).toBeVisible();
  await page.getByText('This patient has no responsible party').click();
  await button(page, 'Save').click();
  await expect(part(page, 'Survey Calls').getByText('Scheduled')).toHaveCount(4);

  const later = `${PATIENTS}/${page.url().split('/').at(-1)}`;
  expect(later).not.toBe(earlier);
  expect(await api.get(later)).toMatchObject({ ProfileId: first.ProfileId });
  expect(await api.get(earlier)).toMatchObject({ IncompleteCallCount: 0 });
  await api.delete(later);
  await api.delete(earlier);
});
