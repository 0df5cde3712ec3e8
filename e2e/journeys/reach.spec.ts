import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const NAME = 'Boil water notice';
const WORDS = 'Please boil tap water until Friday.';
const MAIL = { EmailOptIn: true };
const PEOPLE = [
  { FirstName: 'Gail', MobilePhone: '4435550171', Email: 'gail.wellspring@family.example', ...MAIL },
  { FirstName: 'Emmet', MobilePhone: '4435550172', Email: 'emmet.wellspring@family.example', ...MAIL },
  { FirstName: 'Hana', MobilePhone: '4435550173' },
];
const LIVE = { timeout: 20_000 };

test('those whom a text missed get it again or are called by hand, and the proof says so', async ({
  page,
  context,
  portal,
}) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const profiles = await api.post(
    '/api/v2/Profiles',
    PEOPLE.map((person) => ({ ...person, LastName: 'Wellspring', UserType: 'Family', SMSOptIn: true })),
  );
  const chart = (reached: number, missed: number) =>
    page.getByRole('img', { name: `Reached: ${reached}. Waiting: 0. Not reached: ${missed}.` });
  const person = (name: string) => page.getByRole('listitem').filter({ hasText: `${name} Wellspring` });
  async function expectDetails(name: string, words: RegExp) {
    await person(name).getByRole('button').click();
    await expect(page.getByRole('dialog')).toContainText(words, LIVE);
    await page.getByRole('button', { name: 'Done' }).click();
  }

  await test.step('a text goes to three people, and two numbers fail', async () => {
    const phone = await context.newPage();
    for (const { MobilePhone } of PEOPLE.slice(1)) {
      await phone.goto(`${portal.phoneUrl}?number=${MobilePhone}`);
      await phone.getByText('Behavior').click();
      await phone.getByLabel('Fault').selectOption('30003');
      await expect(phone.locator('#number-state')).toContainText('30003');
    }
    await phone.close();
    const ProfileIds = profiles.map(({ CustomerProfileID }) => CustomerProfileID);
    const [{ ID, StartDate }] = await api.post('/api/v2/event', [
      { Name: NAME, SendNow: true, ProfileIds, SMSContent: { Content: WORDS } },
    ]);
    await signIn(page, 'admin@demo.example');
    await page.goto(`/events/${ID}/results/${StartDate}`);
    await expect(chart(1, 2)).toBeVisible(LIVE);
    await expectDetails('Gail', /Text delivered \(sandbox\)/);
  });

  await test.step('it is sent again by e-mail, only to the one who lacks it and has an address', async () => {
    await page.getByRole('button', { name: 'Send Again' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('2 texts to 2 people');
    for (const channel of ['SMS', 'Email']) await dialog.getByText(channel, { exact: true }).click();
    await expect(dialog).toContainText('1 e-mail to 1 person');
    await expect(dialog).toContainText(WORDS);
    await dialog.getByRole('button', { name: 'Send Now' }).click();
    await expect(chart(2, 1)).toBeVisible(LIVE);
    await expectDetails('Emmet', /Sent again: E-mail accepted/);
    await expectDetails('Gail', /^(?!.*Sent again).*Text delivered/s);
    await page.getByRole('link', { name: /^Sent again/ }).click();
    await expect(pageHeading(page, `${NAME} (sent again)`)).toBeVisible();
    await page.getByRole('link', { name: /^First sent/ }).click();
  });

  await test.step('the call list prints, and the last one is called by hand', async () => {
    await page.getByRole('link', { name: 'Call List (1)' }).click();
    await expect(person('Hana')).toContainText('(443) 555-0173');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('row', { name: /Wellspring/ })).toHaveText([/Hana.*555-0173/]);
    await expect(page.getByRole('main')).toBeHidden();
    await page.emulateMedia({ media: 'screen' });

    async function markAsTold(note: string) {
      await page.getByRole('button', { name: 'Mark as Told: Hana' }).click();
      await page.getByRole('textbox', { name: 'Note' }).fill(note);
      await page.getByRole('button', { name: 'Save' }).click();
    }
    await markAsTold('That was her sister');
    await page.getByRole('button', { name: 'Take Back: Hana' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Take Back' }).click();
    await expect(page.getByRole('region', { name: 'Still to tell (1)' })).toContainText('Hana');
    await markAsTold('Spoke to her at work');
    const told = page.getByRole('region', { name: 'Told by hand (1)' });
    await expect(told).toContainText(/Called by hand: Alma Reyes, .*Spoke to her at work/);
    await page.getByRole('link', { name: 'Results' }).click();
    await expect(page.getByRole('heading', { name: '3 of 3 people reached' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Send Again' })).toBeHidden();
  });

  await test.step('the proof has the words, the e-mail and the call', async () => {
    await page.getByRole('link', { name: 'Proof of Notification' }).click();
    await expect(page).toHaveURL(/\/proof\//);
    for (const words of [WORDS, 'E-mail accepted', 'Called by hand'])
      await expect(page.getByRole('main')).toContainText(words);
  });
});
