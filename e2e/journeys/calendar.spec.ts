import type { Locator, Page } from '@playwright/test';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

// Half a day from the account's zone, so a time that slipped into the browser's would land on another date.
test.use({ timezoneId: 'Asia/Tokyo' });

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen.`);
  return box;
}

/** The point in the week's grid where a day meets a quarter of an hour. */
async function slot(page: Page, date: string, time: string) {
  const column = await boxOf(page.locator(`[role=columnheader][data-date="${date}"]`));
  const row = await boxOf(page.locator(`[data-time="${time}:00"]`).last());
  return [column.x + column.width / 3, row.y + row.height / 2] as const;
}

test('move one occurrence of a series, delete another and stop the rest', async ({ page, portal }) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const group = await api.post('/api/v2/groups', { Name: `Choir ${Date.now()}` });
  const groups: { Id: number; Name: string }[] = await api.get('/api/v2/groups');
  const Name = 'Choir practice';
  const [{ ID }] = await api.post('/api/v2/event', [
    {
      Name,
      GroupIds: [group.Id, groups.find((one) => one.Name === 'Staff')?.Id],
      SMSContent: { Content: 'We sing in the lounge.' },
      ...{ StartDate: '2098-06-02', SendTime: '10:00', RRule: 'FREQ=DAILY' },
    },
  ]);
  async function scheduled() {
    const range = { startDate: '2098-06-01', endDate: '2098-06-07', GroupIds: [group.Id] };
    const entries: { EventSendDate: string }[] = await api.post(
      '/api/v2/calendar/CalendarEventsFilter',
      range,
    );
    return entries.map(({ EventSendDate }) => EventSendDate.slice(8, 16));
  }
  const entry = (day: string) => page.locator(`main a[href="/events/${ID}/results/2098-06-${day}"]`);
  const entries = page.getByRole('main').getByRole('link', { name: Name });
  const question = page.getByRole('alertdialog');

  async function drag(from: [string, string], to: [string, string]) {
    // A dialog that is fading out still takes the pointer.
    const isUncovered = async () =>
      page.evaluate(
        ([x, y]) => document.elementFromPoint(x, y)?.closest('main a') != null,
        await slot(page, ...from),
      );
    await expect.poll(isUncovered).toBe(true);
    await page.mouse.move(...(await slot(page, ...from)));
    await page.mouse.down();
    const target = await slot(page, ...to);
    await page.mouse.move(...target, { steps: 5 });
    // The calendar follows the pointer a frame behind.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    await page.mouse.move(target[0] + 1, target[1]);
    await page.mouse.up();
  }

  await signIn(page, 'admin@demo.example');

  await test.step("the filtered week shows the series at the account's time", async () => {
    await page.goto('/calendar?date=2098-06-02');
    await page.getByRole('button', { name: 'Filter' }).click();
    await page.getByRole('dialog').getByText(group.Name).click();
    await page.getByRole('button', { name: 'Apply' }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(new RegExp(`groups=${group.Id}`));
    await expect(page.getByTitle(`10:00 AM · ${Name}`)).toHaveCount(6);
  });

  await test.step('a drag moves an occurrence only once it is confirmed', async () => {
    await drag(['2098-06-02', '10:00'], ['2098-06-03', '11:30']);
    await question.getByRole('button', { name: 'Cancel' }).click();
    await expect(question).toHaveCount(0);
    expect(await scheduled()).toContain('02T10:00');

    await drag(['2098-06-02', '10:00'], ['2098-06-03', '11:30']);
    await expect(question).toContainText(
      'Tue, Jun 3, 2098 at 11:30 AM instead of Mon, Jun 2, 2098 at 10:00 AM',
    );
    await question.getByRole('button', { name: 'Move' }).click();
    await expect(entry('02')).toContainText('11:30a');
    await expect(entries).toHaveCount(6);
  });

  await test.step('a right click deletes another', async () => {
    await entry('04').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Delete this occurrence' }).click();
    await question.getByRole('button', { name: 'Delete' }).click();
    await expect(entries).toHaveCount(5);
    await expect(question).toHaveCount(0);
  });

  await test.step('the keyboard stops the series from Friday', async () => {
    const menu = page.getByRole('menu', { name: Name });
    await entry('06').press('Shift+F10');
    await expect(menu).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(entry('06')).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(menu).toBeFocused();
    await page.keyboard.press('s');
    await expect(menu.getByRole('menuitem', { name: 'Stop this series' })).toHaveAttribute(
      'data-highlighted',
    );
    await page.keyboard.press('Enter');
    await expect(question.getByRole('button', { name: 'Cancel' })).toBeFocused();
    await question.getByRole('button', { name: 'Stop series' }).press('Enter');
    await expect(entries).toHaveCount(3);
    expect(await scheduled()).toEqual(['03T10:00', '03T11:30', '05T10:00']);
  });

  await test.step('an empty slot starts an event, unless the click closes a menu', async () => {
    const free = await slot(page, '2098-06-01', '12:15');
    await entry('05').click({ button: 'right' });
    await expect(page.getByRole('menu')).toBeFocused();
    await page.mouse.click(...free, { delay: 50 });
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(page).toHaveURL(/\/calendar\?/);
    await page.mouse.click(...free);
    await expect(page).toHaveURL(/\/CalendarEvent/);
    expect(await page.evaluate(() => history.state.usr)).toEqual({
      StartDate: '2098-06-01',
      SendTime: '12:15',
    });
  });

  await api.delete(`/api/v2/event/${ID}`);
  await api.delete(`/api/v2/groups/${group.Id}`);
});
