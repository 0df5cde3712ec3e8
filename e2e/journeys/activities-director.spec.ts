import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import {
  chooseChannels,
  press,
  repeatWeekly,
  saveChanges,
  sendSurvey,
  startSurvey,
  writeContent,
} from '../support/event-steps';
import { acceptInvitation, openNewAccount } from '../support/new-account';
import { replyToText } from '../support/phone-steps';
import type { Portal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { goTo } from '../support/steps';
import { expect, test } from '../support/test';

const ADMIN = 'avery@linden.example';
const DIRECTOR = 'activities@linden.example';
const RESIDENTS = { Ida: '8725550141', Joe: '8725550142', Kit: '8725550143' };

async function openCommunity(portal: Portal) {
  await openNewAccount(portal, { name: 'Linden Row', admin: ADMIN, line: '8725550100' });
  const api = await openApi(portal.url, ADMIN);
  const resident = { LastName: 'Marlow', UserType: 'Member', SMSOptIn: true };
  await api.post(
    '/api/v2/Profiles',
    Object.entries(RESIDENTS).map(([FirstName, MobilePhone]) => ({ ...resident, FirstName, MobilePhone })),
  );
  await api.post('/api/v2/users', {
    FirstName: 'Dana',
    LastName: 'Reyes',
    Email: DIRECTOR,
    Permissions: [
      'Calendar:Read',
      'Calendar Announcement:Create',
      'Templates:Read',
      'Profiles:Read',
      'Groups:Read',
    ],
  });
  await acceptInvitation(portal, DIRECTOR);
}

async function textTheResidents(page: Page, words: string) {
  await page.getByRole('tab', { name: 'Distribution List' }).click();
  await page.getByRole('tab', { name: 'Groups' }).click();
  await page.getByRole('treeitem', { name: 'Seniors' }).click();
  await chooseChannels(page, ['SMS']);
  await writeContent(page, 'SMS', words);
}

async function startEvent(page: Page, name: string) {
  await page.getByRole('link', { name: 'Start Blank' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
}

async function schedule(page: Page) {
  await press(page, 'Review');
  await expect(page.getByRole('group', { name: 'Forecast' })).toContainText('3 texts to 3 people');
  await press(page, 'Schedule');
  await expect(page).toHaveURL(/\/calendar\?/);
}

/** The month's entries in order, as their menu buttons name them. */
const monthOf = (page: Page) =>
  page
    .getByRole('button', { name: /^Actions for / })
    .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel?.replace('Actions for ', '')));

test('an activities director schedules a month, moves one date, and runs a survey', async ({
  page,
  context,
  portal,
}) => {
  await openCommunity(portal);
  await signIn(page, DIRECTOR);

  await test.step('bingo goes on every Tuesday of March', async () => {
    await page.getByRole('link', { name: 'New Event' }).click();
    await startEvent(page, 'Bingo');
    await repeatWeekly(page, '03/03/2099', '14:00');
    await page.getByLabel('Ends').selectOption('On a date');
    await page.getByLabel('Last date', { exact: true }).fill('03/31/2099');
    await textTheResidents(page, 'Bingo starts at 3 in the lounge.');
    await schedule(page);
  });

  await test.step('a click on a free day adds a concert', async () => {
    await press(page, 'Month');
    await page.getByRole('cell', { name: 'March 20, 2099' }).click();
    await startEvent(page, 'Concert');
    await page.getByLabel('Time', { exact: true }).fill('16:30');
    await textTheResidents(page, 'The school choir sings at 5.');
    await schedule(page);
  });

  await test.step('one bingo moves to the Thursday, and each save leads back to the month', async () => {
    await press(page, 'List');
    await press(page, 'Actions for Bingo, Tue, Mar 17, 2099 at 2:00 PM');
    await page.getByRole('menuitem', { name: 'Edit this Occurrence' }).click();
    await page.getByLabel('Date', { exact: true }).fill('03/19/2099');
    await saveChanges(page);
    await expect
      .poll(() => monthOf(page))
      .toEqual([
        'Bingo, Tue, Mar 3, 2099 at 2:00 PM',
        'Bingo, Tue, Mar 10, 2099 at 2:00 PM',
        'Bingo, Thu, Mar 19, 2099 at 2:00 PM',
        'Concert, Fri, Mar 20, 2099 at 4:30 PM',
        'Bingo, Tue, Mar 24, 2099 at 2:00 PM',
        'Bingo, Tue, Mar 31, 2099 at 2:00 PM',
      ]);
    await press(page, 'Next month');
    await expect(page.getByText('No messages on the calendar for this month')).toBeVisible();
  });

  await test.step('she asks where to go in April, and two of the three reply', async () => {
    await startSurvey(page, 'April outing');
    await textTheResidents(page, 'Where shall we go in April?');
    await sendSurvey(page, ['Zoo', 'Museum', 'Lake']);
    const phone = await context.newPage();
    for (const [number, reply] of [
      [RESIDENTS.Ida, '3'],
      [RESIDENTS.Joe, 'lake'],
    ]) {
      await phone.goto(`${portal.phoneUrl}?number=${number}`);
      await replyToText(phone, 'Reply 1 for Zoo, 2 for Museum, 3 for Lake.', reply);
    }
    await phone.close();
  });

  await test.step('she reads the result, and whom to ask in person', async () => {
    await goTo(page, 'Surveys');
    await page.getByRole('link', { name: 'April outing' }).click();
    await expect(
      page.getByRole('img', { name: 'Zoo: 0. Museum: 0. Lake: 2. Not answered: 1' }),
    ).toBeVisible();
    await expect(page.getByRole('row', { name: 'Marlow' })).toHaveText([
      /Ida.*LakeBy text/,
      /Joe.*LakeBy text/,
      /Kit.*no reply yet/,
    ]);
  });
});
