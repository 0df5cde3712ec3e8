import { readFile } from 'node:fs/promises';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const PATIENTS = '/api/v2/DischargedPatient';

test('the example is imported once, and a readmission waits for its answers', async ({ page, portal }) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const choose = (name: string, text: string, encoding?: BufferEncoding) =>
    page
      .getByLabel('Discharges file')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text, encoding) });
  const episodesOf = async (name: string) =>
    (
      await api.get(`${PATIENTS}?searchField=PatientName&searchValue=${name.split(' ')[1]}`)
    ).DischargedPatients.filter(({ FirstName, LastName }) => `${FirstName} ${LastName}` === name);
  await signIn(page, 'admin@demo.example');
  await page.goto('/dischargedpatients/import');

  try {
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download an example' }).click();
    const example = await readFile(await (await downloading).path(), 'utf8');
    await choose('monday.csv', example);
    await page.getByRole('button', { name: 'Import 3 patients' }).click();
    await expect(page.getByText('Follow-up has started for 3 patients.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Ramón Ibarra' })).toBeVisible();

    await page.getByRole('button', { name: 'Import another file' }).click();
    await choose('monday.csv', example);
    await expect(page.getByText(/every discharge in this file is here already/)).toBeVisible();

    const [first] = await episodesOf('Walter Pruitt');
    const later = new Date(Date.parse(first.DischargeDate) + 3 * 86_400_000).toISOString().slice(0, 10);
    await page.getByRole('button', { name: 'Choose another file' }).click();
    await choose('thursday.csv', `Patient;Left us;Cell\nPruitt, Walter;${later};617-555-0166\n`);
    await page.getByRole('combobox', { name: 'Left us' }).selectOption({ label: 'Discharge Date' });
    await page.getByLabel(/What did the patient agree to/).selectOption('Texts (SMS)');
    await page.getByLabel('Is line 2 the same person?').selectOption(first.ProfileId);
    await expect(page.getByText('(617) 555-0165 → (617) 555-0166')).toBeVisible();
    await page.getByRole('button', { name: 'Import 1 patient' }).click();
    await expect(page.getByRole('heading', { name: 'Imported thursday.csv' })).toBeVisible();
    expect(await episodesOf('Walter Pruitt')).toContainEqual(
      expect.objectContaining({ ProfileId: first.ProfileId, DischargeDate: later, CommunicationType: 'SMS' }),
    );

    const [harriet] = await episodesOf('Harriet Lindqvist');
    await api.put(`${PATIENTS}/${harriet.DischargePatientId}`, { ProgramStatus: 'Opted Out' });
    await page.getByRole('button', { name: 'Import another file' }).click();
    const friday = `MRN,Name,Discharge Date,Communication,Discharge To\nEX-1001,Harriet Lindqvist,${later},Voice,Home\nEX-1002,Ramón Ibarra,${later},SMS,Expired\n`;
    await choose('friday.csv', friday, 'latin1');
    await expect(page.getByLabel(/Where was this file saved/)).toHaveValue('Windows-1252');
    await expect(page.getByRole('button', { name: 'Record 1 death' })).toBeVisible();
    await page.getByLabel(/opted out of follow-up/).selectOption('Yes: start follow-up');
    await page.getByRole('button', { name: 'Import 1 patient' }).click();
    await expect(page.getByText('Follow-up has started for 1 patient. 1 death was recorded.')).toBeVisible();
  } finally {
    for (const name of ['Harriet Lindqvist', 'Ramón Ibarra', 'Walter Pruitt'])
      for (const { DischargePatientId } of await episodesOf(name))
        await api.delete(`${PATIENTS}/${DischargePatientId}`);
  }
});
