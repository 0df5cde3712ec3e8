import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const SETTINGS = '/api/v2/settings/account';

test("a template's labels are managed, a colleague's save is settled, and the community's name is asked for", async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 409/);
  const api = await openApi(portal.url, 'harbor@demo.example');
  const { Version, ...settings } = await api.get(SETTINGS);
  await api.put(SETTINGS, { ...settings, CommunityName: '', AllowInputLanguageSelection: true });
  const [template] = await api.post('/api/v2/template', [
    {
      Name: 'Welcome',
      IsDraft: false,
      smsSelected: true,
      SMSContent: { Content: 'Hola de $$CommunityName$$' },
    },
  ]);
  await signIn(page, 'harbor@demo.example');
  await page.goto(`/templates/${template.ID}/edit/template`);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByLabel('Input Language').selectOption('Spanish');

  await press('Choose Labels');
  for (const name of ['Moving', 'Mistake']) {
    await page.getByLabel('Find or add a label').fill(name);
    await press('Add Label');
    await expect(page.getByRole('checkbox', { name })).toBeChecked();
  }
  await press('Manage Labels');
  const manager = page.getByRole('dialog', { name: 'Manage Labels' });
  await press('Edit Moving');
  await page.getByLabel('Label name').fill('Moving in');
  await page.keyboard.press('Enter');
  await press('Delete Mistake');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(manager.getByText('Mistake')).toBeHidden();
  await manager.getByRole('button', { name: 'Done' }).click();

  await api.put(`/api/v2/template/${template.ID}/template`, { ...template, Location: 'Lobby' });
  await press('Save');
  await page.getByRole('textbox', { name: 'Community Name' }).fill(` ${settings.CommunityName} `);
  await press('Set Name and Save');
  await press('Keep mine');
  await press('Save');
  await expect(page.getByText('Template successfully updated')).toBeVisible();

  expect(await api.get(`/api/v2/template/${template.ID}`)).toMatchObject({
    SourceLanguage: 'Spanish',
    Labels: [{ Name: 'Moving in' }],
  });
  expect((await api.get(SETTINGS)).CommunityName).toBe(settings.CommunityName);
  await api.put(SETTINGS, settings);
});
