import { openApi } from '../support/api';
import { press, repeatWeekly, saveChanges, writeContent } from '../support/event-steps';
import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test.use({ timezoneId: 'Asia/Tokyo' });

test('a series from a template keeps its changed occurrence when all of it is edited', async ({
  page,
  portal,
}) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const [{ Id }] = await api.get('/api/v2/groups');
  await api.post('/api/v2/template', [
    {
      Name: 'Choir practice',
      IsDraft: false,
      GroupIds: [Id],
      SMSContent: { Content: 'Choir meets in the [[room]].' },
    },
  ]);
  const summary = page.getByRole('region', { name: 'Summary' });
  async function rewrite(time: string, text: string) {
    await page.getByLabel('Time', { exact: true }).fill(time);
    await page.getByRole('tab', { name: 'Select Content' }).click();
    await writeContent(page, 'SMS', text);
    await saveChanges(page);
  }
  await signIn(page, 'admin@demo.example');

  const id = await test.step('schedule it', async () => {
    await page.goto('/CalendarEvent?search=Choir practice');
    await page.getByRole('link', { name: 'Select Choir practice' }).click();
    await repeatWeekly(page, '03/03/2099', '18:30');
    await press(page, 'Review');
    await expect(page.getByText('This blank must be filled in.')).toBeVisible();
    await page.getByLabel('Fill in: room').fill('chapel');
    await press(page, 'Review');
    await expect(summary).toContainText('Repeats every Tuesday at 6:30 PM, from 3/3/2099');
    await expect(summary).toContainText('Tuesday, 3/10/2099 at 6:30 PM');
    await expect(page.getByRole('region', { name: 'Content' })).toContainText('Choir meets in the chapel.');
    await expect(page.getByRole('group', { name: 'Forecast' })).toContainText(/\d+ texts to \d+ people/);
    await press(page, 'Schedule');
    await expect(page.getByText('Event successfully scheduled to repeat every Tuesday')).toBeVisible();
    const { Events } = await api.get('/api/v2/event?search=Choir practice');
    expect(Events).toHaveLength(1);
    return Events[0].ID;
  });

  await test.step('change one occurrence', async () => {
    await page.goto(`/events/${id}/occurrence/2099-03-10`);
    await expect(page.getByText('only the message of Tuesday, 3/10/2099 at 6:30 PM')).toBeVisible();
    await rewrite('17:00', 'Choir meets early, in the garden.');
  });

  await test.step('edit all of it', async () => {
    await page.goto(`/events/${id}/edit`);
    await expect(pageHeading(page, 'Edit Event')).toBeVisible();
    await rewrite('19:15', 'Choir meets in the library.');
  });

  await test.step('the changed one stays', async () => {
    for (const [date, SendTime, Content] of [
      ['2099-03-03', '19:15', 'Choir meets in the library.'],
      ['2099-03-10', '17:00', 'Choir meets early, in the garden.'],
      ['2099-03-17', '19:15', 'Choir meets in the library.'],
    ])
      expect(await api.get(`/api/v2/event/${id}/instance/${date}`)).toMatchObject({
        SendTime,
        SMSContent: { Content },
      });
    await page.goto('/calendar?date=2099-03-10');
    await expect(page.getByTitle(/5:00 PM · Choir practice/)).toBeVisible();
  });
});

test('a series that changes its day asks about its changed dates', async ({ page, portal }) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const [{ Id }] = await api.get('/api/v2/groups');
  const series = { RRule: 'FREQ=WEEKLY;BYDAY=TU', StartDate: '2099-06-02', SendTime: '09:00' };
  const [{ ID }] = await api.post('/api/v2/event', [
    { ...series, Name: 'Garden club', GroupIds: [Id], SMSContent: { Content: 'We meet at ten.' } },
  ]);
  const instance = (date: string) => `/api/v2/event/${ID}/instance/2099-${date}`;
  const change = async (date: string, changes: object) =>
    api.put(instance(date), { ...(await api.get(instance(date))), ...changes });
  await change('06-09', { SMSContent: { Content: 'We meet indoors.' } });
  await api.delete(instance('06-16'));
  await change('06-23', { StartDate: '2099-06-24' });

  await signIn(page, 'admin@demo.example');
  await page.goto(`/events/${ID}/edit`);
  for (const day of ['Wednesday', 'Tuesday'])
    await page.locator('label', { has: page.getByLabel(day) }).click();
  await press(page, 'Review');
  const dates = page.getByRole('region', { name: 'Dates that differ from the series' });
  await expect(dates.getByRole('radio', { checked: true })).toHaveCount(3);
  await expect(dates.getByRole('group', { name: 'Tue, Jun 16 was deleted' })).toBeVisible();
  await dates.getByText('Send the usual message on Wed, Jun 10 instead').click();
  await press(page, 'Save Changes');
  await expect(page.getByText('Event successfully updated')).toBeVisible();

  const range = { startDate: '2099-06-01', endDate: '2099-06-30' };
  const entries: { EventId: number; EventSendDate: string }[] = await api.post(
    '/api/v2/calendar/CalendarEventsFilter',
    range,
  );
  const days = entries.filter(({ EventId }) => EventId === ID).map((one) => one.EventSendDate.slice(5, 10));
  expect(days).toEqual(['06-03', '06-10', '06-24']);
});
