import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const MOBILE = '8085550177';

test('a resident in follow-up is typed in twice, recorded as deceased by mistake, and deleted', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 409/);
  const api = await openApi(portal.url, 'admin@demo.example');
  const person = { LastName: 'Quillfeather', Language: 'English' };
  const [{ CustomerProfileID: wife }] = await api.post('/api/v2/Profiles', [
    { ...person, FirstName: 'Wilma', UserType: 'Family' },
  ]);
  const RelatedProfiles = [{ ProfileId: wife, Relationship: 'Wife' }];
  const [{ CustomerProfileID: resident }] = await api.post('/api/v2/Profiles', [
    { ...person, FirstName: 'Otis', UserType: 'Member', MobilePhone: MOBILE, RelatedProfiles },
  ]);
  const [{ DischargePatientId: id }] = await api.post('/api/v2/DischargedPatient', [
    { ProfileId: resident, DischargeDate: '2090-01-05', CommunicationType: 'Voice' },
  ]);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const wifesReason = async () => (await api.get(`/api/v2/Profiles/${wife}`)).ArchiveReason;
  await signIn(page, 'admin@demo.example');

  await test.step('the same discharge, typed in as a new person, is asked about', async () => {
    await page.goto('/dischargedpatients/new');
    const fields = page.getByRole('region', { name: 'Patient Information' });
    await fields.getByLabel('First Name').fill('Otis');
    await fields.getByLabel('Last Name').fill(person.LastName);
    await fields.getByLabel('Mobile Phone').fill(MOBILE);
    await page.getByRole('textbox', { name: 'Discharge Date' }).fill('01/05/2090');
    await page.getByLabel('Communication').selectOption('Voice');
    await page.getByText('This patient has no responsible party').click();
    await button('Save').click();
    await expect(page.getByRole('alertdialog')).toContainText('with that discharge date already');
    await button('Cancel').click();
    await expect(page.getByRole('link', { name: 'Open that patient' })).toBeVisible();
    await button('Save').click();
    await button('Add another person').click();
    await expect(pageHeading(page, 'Otis Quillfeather')).toBeVisible();
    await api.delete(`/api/v2/DischargedPatient/${page.url().split('/').at(-1)}`);
  });

  await test.step('the status Deceased offers to archive his wife', async () => {
    await page.goto(`/dischargedpatients/${id}`);
    await button('Program Status: In Program').click();
    await page.getByRole('menuitem', { name: 'Deceased' }).click();
    await expect(page.getByLabel('Wilma Quillfeather (Wife)')).toBeChecked();
    await button('Save Changes').click();
    await expect(page.getByText('The patient has died, so no call can be scheduled.')).toBeVisible();
    expect(await wifesReason()).toBe('WithResident');
  });

  await test.step('another status takes it back', async () => {
    await button('Program Status: Deceased').click();
    await page.getByRole('menuitem', { name: 'In Program' }).click();
    await button('Take it back').click();
    await expect(button('Add New Survey Event')).toBeVisible();
    expect((await api.get(`/api/v2/DischargedPatient/${id}`)).NextAutoCallDate).not.toBeNull();
    expect(await wifesReason()).toBeNull();
  });

  await test.step('deleting him makes the same offer', async () => {
    await page.goto(`/profiles/${resident}/edit`);
    await button('Delete').click();
    await button('Delete, and archive 1 relative').click();
    await expect(page.getByText('Profile successfully deleted')).toBeVisible();
    expect(await wifesReason()).toBe('WithResident');
  });
  await api.delete(`/api/v2/DischargedPatient/${id}`);
  await api.delete(`/api/v2/Profiles/${wife}`);
});
