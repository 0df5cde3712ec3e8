import { signIn } from '../support/sign-in';
import { goTo } from '../support/steps';
import { expect, test } from '../support/test';

test('build a nested group, then send to picked people and their families', async ({ page }) => {
  await signIn(page, 'admin@demo.example');

  await test.step('a group with a sub-group of everyone who matches a search', async () => {
    await goTo(page, 'Groups');
    await page.getByRole('button', { name: 'Add Group' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Outings');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('There are no members for this group.')).toBeVisible();

    await page.getByRole('button', { name: 'Add Sub-group' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Museum Trip');
    await page.getByLabel('Search profiles').fill('Walter Brennan');
    await page.getByText('Select all 1', { exact: true }).click();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('treeitem', { name: 'Museum Trip 1 person' })).toHaveAttribute(
      'aria-level',
      '2',
    );
    await page.getByRole('treeitem', { name: 'Outings 1 person' }).click();
    await expect(page.getByRole('link', { name: /Walter Brennan.*In a sub-group/ })).toBeVisible();
  });

  await test.step('that group and one more resident, with their families', async () => {
    await page.getByRole('button', { name: 'New Broadcast' }).click();
    const broadcast = page.getByRole('dialog', { name: 'New Broadcast' });
    await broadcast.getByLabel('Message Content').fill('The bus leaves at ten.');
    await broadcast.getByRole('group', { name: 'Send by' }).getByText('SMS', { exact: true }).click();
    await broadcast.getByRole('button', { name: 'Choose people…' }).click();

    const picker = page.getByRole('dialog', { name: 'Choose Recipients' });
    await picker.getByLabel('Search profiles').fill('Margaret Abbott');
    await expect(picker.getByText('Select all 1', { exact: true })).toBeVisible();
    await picker.getByRole('checkbox', { name: /^Margaret Abbott/ }).click();
    await picker.getByRole('tab', { name: 'Groups' }).click();
    await picker.getByRole('treeitem', { name: /Outings/ }).click();
    await expect(picker.getByText('2 people in all')).toBeVisible();
    await picker.getByText('and their families').click();
    await expect(picker.getByText('6 people in all')).toBeVisible();
    await picker.getByRole('button', { name: 'Done' }).click();
    await broadcast.getByRole('button', { name: 'Send Now' }).click();
  });

  await test.step('the results list those six and nobody else', async () => {
    await page.getByRole('tab', { name: 'SMS' }).click();
    await expect(page.getByRole('row', { name: /Susan Abbott/ })).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole('tabpanel').locator('tbody tr')).toHaveCount(6);
  });
});
