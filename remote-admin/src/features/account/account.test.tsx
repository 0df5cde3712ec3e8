import { FakeApi } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api/administration';
import { screen, waitFor } from '@testing-library/react';
import { bodies, stale } from '../../testing/answers';
import { box, write } from '../../testing/controls';
import { renderRoute, TABS } from '../../testing/render-route';

const settings = {
  CommunityName: 'Maple Court',
  TimeZone: 'America/New_York',
  UserTypeMappings: { Member: 'Senior', Family: 'Family', Staff: 'Staff' },
  SenderDisplayName: 'Maple Court',
  SenderEmailAddress: '',
  ReplyToEmailAddress: '',
  Languages: ['English'],
  InputLanguageDefaultValue: 'English',
  AllowInputLanguageSelection: false,
  EnabledFeatures: ['sms-inbox'],
  RequiresMfa: false,
  ComplianceDateLabels: Array(8).fill(''),
  LifeDateLabels: ['Birthday', 'Anniversary'],
  Version: 1,
};

test('a rule over several labels is shown, and a stale save loses neither change', async () => {
  const theirs = { ...settings, SenderDisplayName: 'The desk', Version: 2 };
  const api = new FakeApi().on(calls.getAccountSettings, settings);
  api.on(calls.saveAccountSettings, ({ body }) => {
    api.on(calls.getAccountSettings, theirs);
    return body.Version === 2 ? body : stale(theirs);
  });
  const { user } = await renderRoute(`${TABS}/account`, { api });
  await write(user, 'Label for residents', 'staff');
  await write(user, 'Life date 2', 'birthday');
  await user.click(screen.getByText('Save'));
  await screen.findByText('The three types must each have a label of their own');
  await screen.findByText('Life dates must each have a label of their own');

  await write(user, 'Label for residents', 'Resident');
  await write(user, 'Life date 2', 'Move-in day');
  await user.click(box('Spanish'));
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(box('Sender name')).toHaveValue('The desk'));
  await user.click(screen.getByText('Save'));
  await screen.findByText('The settings are saved.');
  expect(bodies(api, calls.saveAccountSettings)[1]).toMatchObject({
    SenderDisplayName: 'The desk',
    UserTypeMappings: { Member: 'Resident' },
    LifeDateLabels: ['Birthday', 'Move-in day'],
    Languages: ['English', 'Spanish'],
  });
});
