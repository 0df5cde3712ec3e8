import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { clickTo, goTo } from '../support/steps';
import { expect, test } from '../support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('Super writes a question list, reorders it and deletes it', async ({ page, portal, browserErrors }) => {
  browserErrors.allow(/status of (409|503)/);
  const name = `Hip ${Date.now()}`;
  const api = await openApi(portal.url, 'super@demo.example');
  const VoiceContent = { VoiceType: 'TextToSpeech', Content: 'How bad is the pain today?' };
  const content = await api.post('/api/v2/content', { Name: name, Type: 'Voice', VoiceContent });
  const dialog = page.getByRole('dialog');
  const table = page.getByRole('table', { name: 'Questions' });
  async function expectOrder(...words: string[]) {
    await expect(table.getByRole('rowgroup').getByRole('row')).toContainText(words);
    await expect(table).toHaveAttribute('aria-busy', 'false');
  }

  await test.step('a new list gets two questions', async () => {
    await signIn(page, 'super@demo.example');
    await page.goto('/surveyQuestionLists');
    await button(page, 'Create New Survey Question List').click();
    await dialog.getByLabel('Name').fill(name);
    await page.keyboard.press('Enter');

    await button(page, 'Add Question').click();
    await button(page, 'Save').click();
    await expect(dialog).toContainText(
      /SMS Content is required.*Voice Content is required.*SurveyContentResponsePattern is required/s,
    );
    await dialog.getByLabel('SMS Content').fill('Any falls?');
    await button(page, 'Use the SMS wording').click();
    await dialog.getByText('Yes', { exact: true }).click();
    await button(page, 'Save').click();
    await expect(table).toContainText('Flags Yes');

    await button(page, 'Add Question').click();
    await dialog.getByLabel('SMS Content').fill('Pain?');
    await dialog.getByLabel('Calls use').selectOption('Library');
    await dialog.getByLabel('Voice Content').selectOption({ label: name });
    await dialog.getByLabel('Response Type').selectOption('Rating');
    for (const answer of ['5', '4']) await dialog.getByText(answer, { exact: true }).click();
    await button(page, 'Save').click();
    await expect(table).toContainText(/How bad is the pain today.*Flags 4, 5/);
    await expect(dialog).toBeHidden();
  });

  await test.step('they move by keyboard and by drag, and go back if that is not saved', async () => {
    await button(page, 'Reorder question 3').press('Space');
    await expect(page.getByText(/You have lifted an item in position 3/)).toBeAttached();
    await page.keyboard.press('ArrowUp');
    await expect(page.getByText(/to position 2/)).toBeAttached();
    await page.keyboard.press('Space');
    await expectOrder('Default Question', 'Pain?', 'Any falls?');

    // Near the window's edge, a drag would scroll the page.
    await table.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await button(page, 'Reorder question 1').hover();
    const last = await button(page, 'Reorder question 3').boundingBox();
    await page.mouse.down();
    await page.mouse.move(last.x + 16, last.y + 30, { steps: 12 });
    await expect(page.getByText(/to position 3/)).toBeAttached();
    await page.mouse.up();
    await expectOrder('Pain?', 'Any falls?', 'Default Question');

    await page.route('**/questions', (route) =>
      route.request().method() === 'PUT'
        ? route.fulfill({ status: 503, json: { Message: 'Not now' } })
        : route.fallback(),
    );
    await button(page, 'Move question 1 down').click();
    await expect(page.getByText('Not now')).toBeVisible();
    await expectOrder('Pain?', 'Any falls?', 'Default Question');
    await page.reload();
    await expectOrder('Pain?', 'Any falls?', 'Default Question');
  });

  await test.step('a question is deleted, then the list, while one in use stays selected', async () => {
    await table.getByRole('row').last().locator('label').click();
    await button(page, 'Delete 1 selected').click();
    await button(page, 'Delete').click();
    await expect(table).not.toContainText('Default Question');

    await page.getByRole('link', { name: 'Done' }).click();
    const inUse = page
      .getByRole('row', { name: /In use/ })
      .first()
      .getByRole('checkbox');
    await page.getByRole('checkbox', { name: `Select ${name}` }).check();
    await inUse.check();
    await button(page, 'Delete 2 selected').click();
    await button(page, 'Delete').click();
    await expect(page.getByText(/so it cannot be deleted/)).toBeVisible();
    await expect(page.getByRole('row', { name })).toBeHidden();
    await expect(inUse).toBeChecked();
    await page.getByPlaceholder('I am looking for...').fill(name);
    await page.getByRole('main').getByRole('button', { name: 'Search' }).click();
    await expect(page.getByText('0 Survey Question List(s) In Total')).toBeVisible();
  });
  await api.delete(`/api/v2/content/${content.ID}`);
});

test('the Admin of a new community configures follow-up', async ({ page, portal, browserErrors }) => {
  // A mail's frame refuses every script, Playwright's own included.
  browserErrors.allow(/Blocked script execution in .*\/phone\/mail\/|status of 409/);
  const address = `setup${Date.now()}@alder.example`;
  const tab = (name: string) => page.getByRole('tab', { name });
  const field = (row: string, label: string) =>
    page.getByRole('group', { name: row, exact: true }).getByLabel(label);

  await test.step('the account opens with a working program', async () => {
    await signIn(page, 'super@demo.example');
    await goTo(page, 'Installation');
    await button(page, 'New account').click();
    const facts = {
      'Account name': `Alder ${Date.now()}`,
      'first name': 'Al',
      'last name': 'Ek',
      email: address,
    };
    for (const [label, value] of Object.entries(facts))
      await page.getByRole('dialog').getByLabel(label).fill(value);
    await button(page, 'Create account').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.goto(`${portal.phoneUrl}?address=${address}`);
    await page.goto(
      await page.getByRole('log').frameLocator('iframe').getByRole('link').first().getAttribute('href'),
    );
    for (const label of ['New password', 'Confirm password'])
      await page.getByLabel(label, { exact: true }).fill('alder trees by the lake');
    await button(page, 'Submit').click();
    await clickTo(page, 'Configuration');
    await expect(page.getByText('Follow-up already works')).toBeVisible();
    await expect(page.getByLabel('Forward Phone number')).toBeDisabled();
  });

  await test.step('a save leads to what is missing', async () => {
    await button(page, 'Edit').click();
    await tab('Schedule').click();
    await field('Call 1', 'Offset Days').fill('3');
    await button(page, 'Move call 1 down').click();
    await button(page, 'Remove call 4').click();
    await button(page, 'Save').click();
    await expect(page.getByText('Forward Phone number is required')).toBeVisible();
    await expect(page.getByText('Caller ID is required')).toBeVisible();
    await expect(page.getByLabel('Inbound Phone number')).toBeFocused();
    await page.getByLabel('Inbound Phone number').fill('4135550171');
    await expect(page.getByText('(413) 555-0171 is not one of this account’s numbers')).toBeVisible();
    await page.getByLabel('Forward Phone number').fill('4135550172');
    await page.getByLabel('Email', { exact: true }).fill(`${address}, `);
    await field('Facility 1', 'Caller ID').fill('4135550171');
    await page.getByLabel('New tag').fill('Oxygen');
  });

  await test.step('a new state clears the choices, which can be restored', async () => {
    await tab('States').click();
    const states = page.getByRole('textbox', { name: 'States' });
    await states.press('End');
    await states.pressSequentially(', Away');
    await expect(page.getByLabel('Start State')).toHaveValue('');
    await button(page, 'Restore those that still apply').click();
    await expect(page.getByLabel('Start State')).toHaveValue('In Program');
    await expect(field('Transition 5', 'Action')).toBeVisible();
    await button(page, 'Save').click();
    await expect(page.getByText('Discharged Patient Configuration successfully saved')).toBeVisible();
    await expect(page.getByText('Follow-up already works')).toBeHidden();
  });

  await test.step('a save over a newer one says so, and keeps what was typed', async () => {
    await tab('Schedule').click();
    await button(page, 'Edit').click();
    await page.getByLabel('Schedule Name').fill('Mine');
    const other = await page.context().newPage();
    await other.goto('/discharged-patient');
    await expect(other.getByText('Oxygen')).toBeVisible();
    await button(other, 'Edit').click();
    await button(other, 'Save').click();
    await expect(button(other, 'Edit')).toBeVisible();
    await other.close();

    await button(page, 'Save').click();
    await expect(page.getByText('Someone has changed the configuration')).toBeVisible();
    await button(page, 'Save').click();
    await expect(button(page, 'Edit')).toBeVisible();
    await page.reload();
    await expect(page.getByLabel('Schedule Name')).toHaveValue('Mine');
    await expect(page.getByLabel('Offset Days')).toHaveCount(3);
    await expect(field('Call 2', 'Offset Days')).toHaveValue('3');
  });
});
