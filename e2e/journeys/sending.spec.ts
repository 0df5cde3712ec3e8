import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { channelSummary, goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test('see what a send will do, send an emergency, and cancel another', async ({ page, portal }) => {
  const api = await openApi(portal.url, 'admin@demo.example');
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
    await expect(confirmation.getByRole('button', { name: 'Cancel' })).toBeFocused();
    await expect(confirmation.getByText('Gas leak: Meet in the car park.')).toHaveCount(3);
    const [, texts] = /(\d+) texts/.exec(await confirmation.getByRole('status').innerText()) ?? [];
    await confirmation.getByText('Ask people to confirm').click();
    await confirmation.getByRole('button', { name: 'Send Emergency Now' }).dblclick();
    await expect(page.getByText('Sent as an emergency')).toBeVisible();
    await expect(channelSummary(page, 'SMS')).toContainText(`Complete${texts} sent`);
    await expect(channelSummary(page, 'Voice').getByRole('status')).toHaveText('Complete');
    const [, id] = /events\/(\d+)/.exec(page.url()) ?? [];
    expect(await api.get(`/api/v2/event/${id}`)).toMatchObject({ AsksToConfirm: true });
    await goTo(page, 'Calendar');
    await expect(page.getByTitle(/Gas leak · Emergency/)).toHaveCount(1);
  });

  await test.step('a send that is still to come is cancelled', async () => {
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

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('an emergency reaches everyone in three clicks', async ({ page, portal }) => {
    await signIn(page, 'admin@demo.example');
    await page.goto('/templates');
    await expect(pageHeading(page, 'Templates')).toBeVisible();
    await page.evaluate(() => {
      const { dataset } = document.body;
      addEventListener('pointerdown', () => (dataset.clicks = String(Number(dataset.clicks ?? 0) + 1)), true);
    });

    await page.getByRole('button', { name: 'New Broadcast' }).click();
    await expect(page.getByLabel('Message Content')).toBeFocused();
    await page.keyboard.insertText('Fire in the east wing. Leave by the garden.');
    await page.getByRole('button', { name: 'Send as Emergency' }).click();
    await expect(page.getByRole('alertdialog')).toContainText('To everyone');
    await page.getByRole('button', { name: 'Send Emergency Now' }).click();

    await expect(channelSummary(page, 'Email')).toContainText(/Complete[1-9]\d* sent/);
    await expect(page.locator('body')).toHaveAttribute('data-clicks', '3');
    const api = await openApi(portal.url, 'admin@demo.example');
    const [, id] = /events\/(\d+)/.exec(page.url()) ?? [];
    expect(await api.get(`/api/v2/event/${id}`)).toMatchObject({
      IsEmergency: true,
      SelectedGroups: [{ Name: 'Master' }],
    });
  });
});

test.describe('far from the account, with the content and people remotes down', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('a broadcast is scheduled and shows in the calendar', async ({ page, portal, browserErrors }) => {
    browserErrors.allow(/\/remotes\/(content|people)\/|(content|people) \S+ could not/);
    await page.route(/\/remotes\/(content|people)\//, (route) => route.fulfill({ status: 404 }));
    await signIn(page, 'admin@demo.example');
    await page.goto('/templates');
    await expect(page.getByRole('main').getByRole('heading', { name: /unavailable/ })).toBeVisible();
    await page.goto('/calendar?date=2098-06-17');

    await page.getByRole('button', { name: 'New Broadcast' }).click();
    const dialog = page.getByRole('dialog', { name: 'New Broadcast' });
    await dialog.getByLabel('Subject').fill('Boiler service');
    await dialog.getByLabel('Message Content').fill('The water is off until noon.');
    await dialog.getByRole('button', { name: 'Choose people…' }).click();
    const picker = page.getByRole('dialog', { name: 'Choose Recipients' });
    await expect(picker).toContainText('unavailable');
    await picker.getByRole('button', { name: 'Done' }).click();
    await dialog.getByRole('group', { name: 'Send to' }).getByText('Staff', { exact: true }).click();
    await dialog.getByRole('group', { name: 'Send by' }).getByText('SMS', { exact: true }).click();
    await dialog.getByRole('button', { name: 'Schedule & Send' }).click();

    const schedule = page.getByRole('dialog', { name: 'Schedule Broadcast' });
    await schedule.getByRole('textbox', { name: 'Date' }).fill('06/17/2098');
    await schedule.getByLabel('Time').fill('10:30');
    await expect(schedule.getByRole('group', { name: 'Forecast' })).toContainText(/\d+ texts to \d+ people/);
    await schedule.getByRole('button', { name: 'Schedule', exact: true }).dblclick();
    await expect(
      page.getByText('Broadcast successfully scheduled for one time on 6/17/2098 10:30 AM'),
    ).toBeVisible();
    await expect(page.getByRole('main').getByText('Boiler service')).toHaveCount(1);

    const api = await openApi(portal.url, 'admin@demo.example');
    const { Events } = await api.get('/api/v2/event?search=Boiler service');
    expect(Events).toMatchObject([{ NextSendDate: '2098-06-17T10:30:00', Channels: ['SMS'] }]);
    await api.delete(`/api/v2/event/${Events[0].ID}`);
  });
});
