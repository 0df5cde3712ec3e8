import { openApi } from '../support/api';
import { expect, test } from '../support/test';

const NUMBER = '8085550177';

test('a relative answers a call on the sandbox’s phone and presses a key', async ({
  page: phone,
  portal,
}) => {
  await phone.goto(`${portal.phoneUrl}?number=${NUMBER}`);
  await phone.getByText('Behavior').click();
  await phone.getByLabel('Calls', { exact: true }).selectOption('Rings on this page');
  await expect(phone.locator('summary', { hasText: 'Behavior' })).toContainText('Rings on this page');

  const api = await openApi(portal.url, 'admin@demo.example');
  const person = { FirstName: 'Pua', LastName: 'Kealoha', UserType: 'Family', Language: 'English' };
  const [{ CustomerProfileID: id }] = await api.post('/api/v2/Profiles', [
    { ...person, MobilePhone: NUMBER, MobilePhoneOptIn: true },
  ]);
  const VoiceContent = { Content: 'Will you come?', SurveyResponses: [{ Response: 'Yes' }] };
  await api.post('/api/v2/event', [{ Name: 'Luau', SendNow: true, ProfileIds: [id], VoiceContent }]);

  await phone.getByRole('button', { name: 'Answer' }).click();
  await expect(phone.getByRole('log')).toContainText('Press 1 for Yes.');
  await phone.getByRole('button', { name: '1', exact: true }).click();
  await expect(phone.getByRole('log')).toContainText(
    /Pressed 1.*Thank you\. Our number is.*Goodbye\..*Answered/s,
  );
  await api.delete(`/api/v2/Profiles/${id}`);
});
