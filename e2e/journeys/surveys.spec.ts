import { openApi } from '../support/api';
import { chooseChannels, sendSurvey, startSurvey, writeContent } from '../support/event-steps';
import { replyToText } from '../support/phone-steps';
import { signIn } from '../support/sign-in';
import { goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const NAME = 'Picnic lunch';
const QUESTION = 'What would you like at the picnic?';
const PEOPLE = [
  { FirstName: 'Kay', LandLine: '4105550181', LandLineOptIn: true },
  { FirstName: 'Tess', MobilePhone: '4105550182', SMSOptIn: true },
  { FirstName: 'Lin', Email: 'lin.picnicker@family.example', EmailOptIn: true },
  { FirstName: 'Quinn', MobilePhone: '4105550183', SMSOptIn: true },
  { FirstName: 'Otto', MobilePhone: '4105550184' },
];

test('a survey is answered by keypress, text and link, and its answers come in by themselves', async ({
  page,
  context,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/^Blocked script execution in .* sandboxed/);
  const api = await openApi(portal.url, 'admin@demo.example');
  await api.post(
    '/api/v2/Profiles',
    PEOPLE.map((person) => ({ ...person, LastName: 'Picnicker', UserType: 'Family' })),
  );
  const phone = await context.newPage();
  const pickUp = (query: string) => phone.goto(`${portal.phoneUrl}?${query}`);
  const row = (name: string) => page.getByRole('row', { name });

  await pickUp('number=4105550181');
  await phone.getByText('Behavior').click();
  await phone.getByLabel('Calls', { exact: true }).selectOption('rings');
  await expect(phone.locator('#number-state')).toContainText(/ring/i);
  await signIn(page, 'admin@demo.example');

  await test.step('the survey is written and sent', async () => {
    await startSurvey(page, NAME);

    await page.getByRole('tab', { name: 'Distribution List' }).click();
    await page.getByLabel('Search profiles').fill('Picnicker');
    for (const { FirstName } of PEOPLE)
      await page.getByRole('checkbox', { name: `${FirstName} Picnicker` }).click();

    await chooseChannels(page, ['SMS', 'Voice', 'Email']);
    await writeContent(page, 'SMS', QUESTION);
    await writeContent(page, 'Voice', QUESTION);
    await page.getByRole('textbox', { name: 'Subject' }).fill(NAME);
    await page.getByRole('textbox', { name: 'Email body' }).click();
    await page.keyboard.insertText(QUESTION);
    await sendSurvey(page, ['Chicken', 'Salad', 'Soup']);
  });

  await test.step('it is listed as taking answers', async () => {
    await expect(phone.getByRole('button', { name: 'Answer' })).toBeVisible({ timeout: 20_000 });
    await goTo(page, 'Surveys');
    await expect(row(NAME)).toContainText('Taking answers');
    await page.getByRole('link', { name: NAME }).click();
    await expect(pageHeading(page, NAME)).toBeVisible();
    await expect(page.getByText('0 of 5 people answered')).toBeVisible();
  });

  await test.step('three people answer, each in another way', async () => {
    await phone.getByRole('button', { name: 'Answer' }).click();
    await phone.getByRole('button', { name: '2', exact: true }).click();

    await pickUp('number=4105550182');
    await replyToText(phone, 'Reply 1 for Chicken, 2 for Salad, 3 for Soup.', 'salad!');
    await expect(phone.getByRole('log')).toContainText('salad!');

    await pickUp('address=lin.picnicker@family.example');
    const opened = context.waitForEvent('page');
    await phone.frameLocator('iframe').getByRole('link', { name: 'Chicken' }).click();
    const link = await opened;
    await link.getByRole('button', { name: 'Confirm' }).click();
    await expect(link.getByText('has your answer: Chicken')).toBeVisible();
    await link.close();
    await phone.close();
  });

  await test.step('the chart and the table say who chose what, and who has not and why', async () => {
    await expect(
      page.getByRole('img', { name: 'Chicken: 1. Salad: 2. Soup: 0. Not answered: 2' }),
    ).toBeVisible({ timeout: 10_000 });
    await expect(row('Kay')).toContainText('SaladBy keypress');
    await expect(row('Tess')).toContainText('SaladBy text');
    await expect(row('Lin Picnicker')).toContainText('ChickenBy email link');
    await page.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'Not answered (2)' });
    await expect(row('Picnicker')).toHaveText([/Otto.*Not reached.*opt/i, /Quinn.*no reply yet/]);
  });

  await test.step('its report leads back to the answers, and its content can be read', async () => {
    await page.getByRole('link', { name: 'View Report' }).click();
    await page.getByRole('link', { name: 'View Answers' }).click();
    await page.getByRole('link', { name: 'View Message Content' }).click();
    await expect(page.frameLocator('iframe').getByText(QUESTION)).toBeVisible();
  });
});
