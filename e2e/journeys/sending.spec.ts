import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { channelSummary, goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test('see what a send will do, send an emergency, and cancel another', async ({ page, portal }) => {
  await signIn(page, 'admin@demo.example');

  await test.step('the forecast follows the draft', async () => {
    await page.getByRole('button', { name: 'New Broadcast' }).click();
    const dialog = page.getByRole('dialog', { name: 'New Broadcast' });
    await dialog.getByLabel('Subject').fill('Gas leak');
    await dialog.getByLabel('Message Content').fill('Meet in the car park.');
    await dialog.getByRole('group', { name: 'Send to' }).getByText('Staff', { exact: true }).click();
    await dialog.getByRole('group', { name: 'Send by' }).getByText('SMS', { exact: true }).click();
    await expect(dialog.getByRole('group', { name: 'Forecast' })).toContainText(/\d+ texts to \d+ people/);
    await dialog.getByRole('button', { name: 'Send as Emergency' }).click();
  });

  await test.step('an emergency goes by every channel, as forecast, and once', async () => {
    const confirmation = page.getByRole('alertdialog', { name: 'Send as Emergency' });
    await expect(confirmation.getByText('Gas leak: Meet in the car park.')).toHaveCount(3);
    const [, texts] = /(\d+) texts/.exec(await confirmation.getByRole('status').innerText()) ?? [];
    await confirmation.getByRole('button', { name: 'Send Emergency Now' }).dblclick();
    await expect(page.getByText('Sent as an emergency')).toBeVisible();
    await expect(channelSummary(page, 'SMS')).toContainText(`Complete${texts} sent`);
    await expect(channelSummary(page, 'Voice').getByRole('status')).toHaveText('Complete');
    await goTo(page, 'Calendar');
    await expect(page.getByTitle(/Gas leak · Emergency/)).toHaveCount(1);
  });

  await test.step('a send that is still to come is cancelled', async () => {
    const api = await openApi(portal.url, 'admin@demo.example');
    const [{ Id }] = await api.get('/api/v2/groups');
    const when = { StartDate: '2099-06-15', SendTime: '09:00' };
    await api.post('/api/v2/event', [
      { Name: 'Wrong day', GroupIds: [Id], SMSContent: { Content: 'Oops' }, ...when },
    ]);
    await page.goto(`/calendar?date=${when.StartDate}`);
    await page.getByRole('main').getByText('Wrong day').click();
    await expect(pageHeading(page, 'Wrong day')).toBeVisible();
    await page.getByRole('button', { name: 'Cancel Send' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel Send' }).click();
    await expect(page.getByText('Nobody got it.')).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: 'Calendar' }).click();
    await expect(page.getByRole('img', { name: 'Cancelled' })).toBeVisible();
  });
});
