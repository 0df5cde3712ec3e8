import { readFile } from 'node:fs/promises';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ROSTER = `First Name;Surname;Type;Handy;DOB
Inés;Quillfeather;Resident;617.555.0142;03/04/1941
Mabel;Quillfeather;Resident;6.18E+09;
`;

test('a roster is remapped and imported, and its refused row is downloaded and mended', async ({
  page,
  portal,
}) => {
  const api = await openApi(portal.url, 'admin@demo.example');
  const choose = (name: string, text: string) =>
    page.getByLabel('Roster file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await signIn(page, 'admin@demo.example');
  await page.goto('/administration/import');

  try {
    await choose('residents.csv', ROSTER);
    await page.getByRole('button', { name: 'Change columns' }).click();
    await page.getByRole('combobox', { name: 'Handy' }).selectOption({ label: 'Mobile Phone' });
    await expect(page.getByText(/Excel rounded this phone number/)).toBeVisible();
    await page.getByLabel('In dates such as 03/04/1941, which comes first?').selectOption('The day');
    await page.getByRole('button', { name: 'Import 1 profile' }).click();
    await expect(page.getByText('1 profile created and 0 updated.')).toBeVisible();

    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download refused rows' }).click();
    const download = await downloading;
    const refused = await readFile(await download.path(), 'utf8');
    await page.getByRole('button', { name: 'Import another file' }).click();
    await choose(download.suggestedFilename(), refused.replace(',6.18E+09,', ',617-555-0143,'));
    await page.getByRole('button', { name: 'Import 1 profile' }).click();
    await expect(page.getByRole('heading', { name: 'Imported residents-refused.csv' })).toBeVisible();

    expect((await api.get('/api/v2/Profiles?searchValue=Quillfeather')).Profiles).toMatchObject([
      { FirstName: 'Inés', MobilePhone: '6175550142', LifeDate1: '1941-04-03' },
      { FirstName: 'Mabel', MobilePhone: '6175550143' },
    ]);
  } finally {
    await api.post(
      '/api/v2/Profiles/batchdelete',
      await api.get('/api/v2/Profiles/ids?searchValue=Quillfeather'),
    );
  }
});
