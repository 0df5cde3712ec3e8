import AxeBuilder from '@axe-core/playwright';
import { openApi } from '../support/api';
import { mailedLink } from '../support/mailbox';
import { signIn } from '../support/sign-in';
import { goTo, mainNavigation, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const NUMBER = '8085550163';
const NAME = 'Odile Vantongeren';

/** A zone's date and time, as the form takes them. */
function clockIn(timeZone: string, instant: number) {
  return {
    date: new Date(instant).toLocaleDateString('en-US', {
      timeZone,
      month: '2-digit',
      day: '2-digit',
      year: 'numeric',
    }),
    time: new Date(instant).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' }),
  };
}

test.use({ timezoneId: 'Asia/Tokyo' });

test('a patient gives a worrying answer, and the nurse hears of it and reviews it', async ({
  page,
  browser,
  context,
  portal,
  browserErrors,
}) => {
  test.slow();
  // Playwright's own script is refused by the frame in which the sandbox shows a mail.
  browserErrors.allow(/Blocked script execution in .*\/phone\/mail\//);
  // The minute may end between choosing it and saving.
  browserErrors.allow(/status of 400.*SurveyCalls/);
  const api = await openApi(portal.url, 'admin@demo.example');
  const phone = await context.newPage();
  await phone.goto(`${portal.phoneUrl}?number=${NUMBER}`);
  await phone.getByText('Behavior').click();
  await phone.getByLabel('Calls', { exact: true }).selectOption('Rings on this page');
  await expect(phone.locator('summary', { hasText: 'Behavior' })).toContainText('Rings on this page');

  const path = await test.step('The Admin adds the patient', async () => {
    const desk = await browser.newPage();
    await signIn(desk, 'admin@demo.example', portal.url);
    await desk.goto(`${portal.url}/dischargedpatients`);
    await desk.getByRole('link', { name: 'Add New Patient' }).click();
    const person = desk.getByRole('region', { name: 'Patient Information' });
    await person.getByLabel('First Name').fill('Odile');
    await person.getByLabel('Last Name').fill('Vantongeren');
    await person.getByLabel('Mobile Phone').fill(NUMBER);
    await desk.getByLabel('Communication').selectOption('Voice');
    await desk.getByText('This patient has no responsible party').click();
    await desk.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(pageHeading(desk, NAME)).toBeVisible();
    const { pathname } = new URL(desk.url());
    await desk.close();
    return pathname;
  });
  const record = `/api/v2/DischargedPatient/${path.split('/').at(-1)}`;

  await test.step('The nurse adds an automatic call for this minute', async () => {
    await signIn(page, 'nurse@demo.example');
    await page.goto(path);
    const { TimeZone } = await api.get(record);
    await page.getByRole('button', { name: 'Add New Survey Event' }).click();
    const dialog = page.getByRole('dialog', { name: 'New Survey Event' });
    await expect(async () => {
      if (await dialog.isHidden()) return;
      const { date, time } = clockIn(TimeZone, Date.now());
      await dialog.getByRole('textbox', { name: 'Send Date' }).fill(date);
      await dialog.getByLabel('Send Time').fill(time);
      await dialog.getByRole('button', { name: 'Save' }).click();
      await expect(dialog).toBeHidden({ timeout: 3000 });
    }).toPass({ timeout: 30_000 });
  });

  await test.step('The patient says that she has fallen', async () => {
    await phone.getByRole('button', { name: 'Answer' }).click();
    for (const [heard, key] of [
      [`calling for ${NAME}`, '1'],
      ['worsening symptoms', '2'],
      ['a fall', '1'],
      ['prescribed medicines', '1'],
      ['follow-up visit', '1'],
      ['recovery going', '4'],
    ]) {
      await expect(phone.getByRole('log')).toContainText(heard);
      await phone.getByRole('button', { name: key, exact: true }).click();
    }
    await expect(phone.getByRole('log')).toContainText('A nurse will be in touch');
  });

  const link = await test.step('The alert holds a link, and nothing about her', async () => {
    const { ConfigurationData } = await api.get('/api/v2/DischargedPatient/Config');
    const [address = 'admin@demo.example'] = ConfigurationData.EmailNotificationData;
    const newest = () => mailedLink(portal, address, '/account/');
    await expect.poll(newest, { timeout: 20_000 }).toContain(encodeURIComponent(`${path}/call/`));
    await phone.goto(`${portal.phoneUrl}?${new URLSearchParams({ address })}`);
    const mail = phone.frameLocator('iframe').first().locator('body');
    await expect(mail).toContainText('A follow-up call has been flagged');
    await expect(mail).not.toContainText(/Odile|Vantongeren|fall/);
    return newest();
  });

  await test.step('The list finds her, and the nurse reviews the call', async () => {
    await page.goto('/dischargedpatients');
    await page.getByLabel('Filter by').selectOption('Calls to Review');
    await page.getByLabel('Calls to Review', { exact: true }).selectOption('Flagged answer');
    await page.getByRole('button', { name: 'Apply' }).click();
    await page.getByRole('button', { name: NAME }).click();
    await expect(page.getByRole('region', { name: NAME })).toContainText('Flagged answer');

    await goTo(page, 'Needs Review');
    const row = page.getByRole('list', { name: 'Calls to review' }).getByRole('button', { name: NAME });
    await expect(row).toContainText('Has there been a fall since coming home? Yes');
    await row.click();
    const pane = page.getByRole('region', { name: NAME });
    await expect(pane.getByRole('link', { name: '(808) 555-0163' })).toBeVisible();
    expect((await new AxeBuilder({ page }).include('main').setLegacyMode().analyze()).violations).toEqual([]);
    const waiting = await api.get('/api/v2/SurveyCalls/review/count');
    await pane.getByLabel('Comments').fill('Spoke to her. No injury.');
    await pane.getByRole('button', { name: 'Review', exact: true }).click();
    await expect(row).toBeHidden();
    await expect(pane).toBeHidden();
    await expect(
      mainNavigation(page).getByRole('link', { name: `Follow-up ${waiting - 1} to review` }),
    ).toBeVisible();
  });

  await page.goto(link);
  const calls = page.getByRole('region', { name: 'Survey Calls' });
  await expect(calls).toContainText('Reviewed by Nadia Okafor');
  await expect(calls.getByLabel('Comments')).toHaveValue('Spoke to her. No injury.');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(
    /Call reviewed.*Answered Yes \(flagged\)/s,
  );
  await api.delete(record);
});
