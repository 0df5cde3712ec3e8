import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const [NUMBER, ADDRESS] = ['8085550171', 'leilani@family.example'];
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('a template with an image, an attachment and a studio recording arrives whole', async ({
  page,
  context,
  portal,
  browserErrors,
}) => {
  test.slow();
  // Playwright puts its own script into every frame, and the frames that show mail refuse all scripts.
  browserErrors.allow(/^Blocked script execution in .* frame is sandboxed/);
  const api = await openApi(portal.url, 'admin@demo.example');
  const [{ CustomerProfileID }] = await api.post('/api/v2/Profiles', [
    {
      ...{ FirstName: 'Leilani', LastName: 'Kahale', UserType: 'Family', Language: 'English' },
      ...{ MobilePhone: NUMBER, Email: ADDRESS, SMSOptIn: true, EmailOptIn: true, MobilePhoneOptIn: true },
    },
  ]);
  await signIn(page, 'admin@demo.example');
  const phone = await context.newPage();

  await test.step('name it and choose its recipient', async () => {
    await page.bringToFront();
    await goTo(page, 'Templates');
    await page.getByRole('button', { name: 'Add Template' }).click();
    await page.getByRole('link', { name: /^Blank/ }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Harvest supper');
    await page.getByRole('tab', { name: 'Distribution List' }).click();
    await page.getByLabel('Search profiles').fill('Leilani Kahale');
    await page.getByRole('checkbox', { name: /^Leilani Kahale/ }).click();
  });

  await test.step('write the text and the mail', async () => {
    await page.getByRole('tab', { name: 'Select Content' }).click();
    for (const channel of ['Voice', 'SMS', 'Email'])
      await page.getByRole('group', { name: 'Send by' }).getByText(channel, { exact: true }).click();
    await page.getByRole('textbox', { name: 'Text message' }).fill('$$FirstName$$, supper is at [[time]].');
    await page.getByRole('textbox', { name: 'Subject' }).fill('Harvest supper');
    await page.getByRole('textbox', { name: 'Email body' }).click();
    await page.keyboard.insertText('Bring a friend.');
    await page.getByRole('button', { name: 'Insert image' }).click();
    await page
      .getByLabel('Image file')
      .setInputFiles({ name: 'table.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') });
    await page.getByRole('button', { name: 'Insert', exact: true }).click();
    await page
      .getByLabel('Files to attach')
      .setInputFiles({ name: 'menu.txt', mimeType: 'text/plain', buffer: Buffer.from('Pumpkin soup') });
  });

  await test.step('record the call by phone', async () => {
    await page.getByRole('radio', { name: 'Recording' }).check();
    await page.getByRole('button', { name: 'Record Message' }).click();
    const pin = await page
      .getByRole('dialog')
      .getByText(/^\d{6}$/)
      .innerText();
    const { RecordingStudioNumber } = await api.get('/api/v2/user/info');
    await phone.goto(`${portal.phoneUrl}?number=8085550172`);
    await phone.getByLabel('To', { exact: true }).selectOption(`+1${RecordingStudioNumber}`);
    await phone.getByRole('button', { name: 'Call', exact: true }).click();
    for (const key of pin) {
      await phone.getByRole('button', { name: key, exact: true }).click();
      await expect(phone.getByText(`You pressed ${key}.`)).toBeVisible();
    }
    await phone.getByRole('button', { name: 'Record', exact: true }).click();
    await page.bringToFront();
    await expect(page.getByRole('button', { name: 'Remove recording' })).toBeVisible({ timeout: 20_000 });
  });

  await test.step('save it and send it', async () => {
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByRole('button', { name: 'Actions for Harvest supper' }).click();
    await page.getByRole('menuitem', { name: 'Send Now' }).click();
    const dialog = page.getByRole('dialog', { name: 'Send Now' });
    await dialog.getByLabel('Fill in: time').fill('six');
    await expect(dialog.getByRole('group', { name: 'Forecast' })).toContainText('1 person');
    await dialog.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(pageHeading(page, 'Harvest supper')).toBeVisible();
  });

  await test.step('all of it is in the sandbox', async () => {
    await phone.bringToFront();
    await phone.goto(`${portal.phoneUrl}?number=${NUMBER}`);
    const log = phone.getByRole('log');
    await expect(log).toContainText('Leilani, supper is at six.', { timeout: 30_000 });
    await expect(log.locator('audio')).toHaveCount(1);
    await phone.goto(`${portal.phoneUrl}?address=${ADDRESS}`);
    await expect(log.getByRole('link', { name: /menu\.txt/ })).toBeVisible();
    const letter = log.frameLocator('iframe');
    await expect(letter.getByText('Bring a friend.')).toBeVisible();
    const image = await page.request.get((await letter.locator('img').first().getAttribute('src')) ?? '');
    expect(image.headers()['content-type']).toBe('image/png');
  });

  const { Data } = await api.get('/api/v2/template?search=Harvest');
  await api.delete(`/api/v2/template/${Data[0].ID}`);
  await api.delete(`/api/v2/Profiles/${CustomerProfileID}`);
});
