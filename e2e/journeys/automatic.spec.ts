import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { goTo } from '../support/steps';
import { expect, test } from '../support/test';

test('a birthday greeting is created, edited, stopped and started again', async ({ page, portal }) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const [{ CustomerProfileID: profileId }] = await api.post('/api/v2/Profiles', [
    {
      FirstName: 'Odile',
      LastName: 'Marchand',
      UserType: 'Family',
      Language: 'English',
      LifeDate1: '1950-07-14',
    },
  ]);
  const group = await api.post('/api/v2/groups', { Name: 'Cake Club', CustomerProfileIds: [profileId] });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const row = page.getByRole('row', { name: /Cake Club wishes/ });
  const text = page.getByRole('textbox', { name: 'Text message' });
  const stored = async () => {
    const { Events } = await api.get('/api/v2/event/type/automatic?search=Cake+Club');
    expect(Events).toHaveLength(1);
    return api.get(`/api/v2/event/${Events[0].ID}`);
  };
  await signIn(page, 'admin@demo.example');

  await test.step('create it', async () => {
    await goTo(page, 'Automatic Events');
    await page.getByRole('link', { name: 'New Automatic Event' }).click();
    await page.getByLabel('Event Type').selectOption('Birthday');
    await page.getByLabel('Send Time').fill('09:30');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Cake Club wishes');
    await page.getByRole('treeitem', { name: /Cake Club/ }).click();
    await expect(page.getByRole('region', { name: 'Who is next' })).toContainText('Odile Marchand');
    await expect(page.getByText('and their families')).toBeHidden();
    await page.getByRole('group', { name: 'Send by' }).getByText('SMS', { exact: true }).click();
    await text.fill('Happy birthday, $$FirstName$$!');
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Happy birthday, Odile!');
    await press('Schedule');
    await expect(
      page.getByText('Automatic event successfully scheduled for everyday at 9:30 AM'),
    ).toBeVisible();
    await expect(row).toContainText(/Birthday.*Cake Club.*9:30 AM.*SMS.*Active/);
  });

  await test.step('edit it', async () => {
    await row.getByRole('link', { name: /^Edit/ }).click();
    await expect(text).toHaveValue('Happy birthday, $$FirstName$$!');
    await text.fill('Many happy returns, $$FirstName$$!');
    await page.getByLabel('Send Time').fill('11:15');
    await press('Save');
    await expect(row).toContainText('11:15 AM');
    expect(await stored()).toMatchObject({
      EventType: 'lifedate',
      AutomaticDate: 'LD1',
      GroupIds: [group.Id],
      SMSContent: { Content: 'Many happy returns, $$FirstName$$!' },
    });
  });

  await test.step('stop it', async () => {
    await press('Stop Cake Club wishes');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Stop' }).click();
    await expect(row).toContainText('Stopped');
    expect(await stored()).toMatchObject({ Status: 'Stopped', NextSendDate: null });
  });

  await test.step('start it again, and delete it from the message settings', async () => {
    await row.getByRole('link', { name: /^Edit/ }).click();
    await press('Save & Start Again');
    await expect(row).toContainText('Active');
    await page.goto('/legacy/messagesettings/automatic-events');
    await press('Delete Cake Club wishes');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByText('Event successfully deleted')).toBeVisible();
    await expect(row).toBeHidden();
  });

  await api.delete(`/api/v2/groups/${group.Id}`);
  await api.delete(`/api/v2/Profiles/${profileId}`);
});
