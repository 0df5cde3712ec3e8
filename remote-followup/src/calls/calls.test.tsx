import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { getPatient, listPatients, listReviews, updateSurveyCall } from '@hearthline/shared-api/followup';
import { screen, waitFor, within } from '@testing-library/react';
import * as v from 'valibot';
import remote from '../remote';
import { callPlanIn } from './call-plan';

const renderRoute = routeRenderer(remote, (module) => import(`../${module}`));

const question = {
  ContentId: 5,
  Ordinal: 1,
  MessageContent: 'Any falls?',
  ResponseType: 'Binary',
  SurveyResponse: null,
  FlaggedResponses: ['Yes'],
};
const manual = {
  ...{
    SurveyCallId: 3,
    DischargePatientId: 7,
    CallType: 'Manual',
    TelephonyStatus: 'Incomplete',
    Reasons: [],
  },
  ...{ SendDateTimeUtc: '2020-07-01T20:00:00Z', TimeZone: 'Pacific/Honolulu', Comments: '', Version: 1 },
  ...{ Greeting: 'Good day.', Farewell: 'Goodbye.', SurveyCallContent: [question] },
};
const name = { FirstName: 'Ada', LastName: 'Reyes' };
const patient = {
  ...{ ...name, DischargePatientId: 7, DischargeDate: '2020-06-29', Tags: [], ContactProfile: null },
  Profile: { ...name, MobilePhone: '2025550142', Language: 'Spanish' },
};
const Pagination = { Page: 1, PerPage: 20, TotalItems: 1, TotalPages: 1 };
const item = { ...manual, ...name, FlaggedAnswers: [], WaitingSinceUtc: manual.SendDateTimeUtc };

const apiWith = (call: object) =>
  new FakeApi()
    .on(listReviews, { Calls: [item], Pagination })
    .on(getPatient, { ...patient, SurveyCalls: [call] });
const button = (label: string) => screen.getByRole('button', { name: label });

afterEach(() => jest.restoreAllMocks());

test('an automatic call may be for this minute of the facility, and no earlier', () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-07-02T03:30:40Z'));
  const problemOf = (CallType: string, SendDate: string, SendTime: string) =>
    v.safeParse(callPlanIn('Pacific/Honolulu'), {
      CallType,
      SendDate,
      SendTime,
      SurveyQuestionListId: '',
      RedialStrategy: 'NoRedials',
    }).issues?.[0].message;
  expect(problemOf('Auto', '2026-07-01', '17:30')).toBeUndefined();
  expect(problemOf('Auto', '2026-07-01', '17:29')).toBe('Send time must be in the future');
  expect(problemOf('Auto', '2026-06-30', '23:00')).toBe('Send date must be in the future');
  expect(problemOf('Manual', '2026-06-30', '23:00')).toBeUndefined();
});

test('a manual call is made from its script, and a conflict loses nothing', async () => {
  const theirs = { ...manual, Comments: 'Try after lunch.', Version: 2 };
  const api = apiWith(manual).on(updateSurveyCall, () =>
    Response.json({ Message: 'Stale', Current: theirs }, { status: 409 }),
  );
  const { user } = await renderRoute('/dischargedpatients-review', {
    api,
    permissions: ['Discharged Patients:Update'],
  });
  const who = await screen.findByRole('group', { name: 'Who to call' });
  expect(who.textContent).toMatch(/Speaks Spanish.*\(202\) 555-0142/);
  screen.getByText('Manual call, 7/1/2020 10:00 AM HST');
  screen.getByText('“Good day.”');

  await user.click(button('Yes'));
  await user.click(screen.getByLabelText('Comments'));
  await user.paste('Fell on Monday.');
  await user.click(button('Complete Call'));
  await screen.findByText(/Another team member has updated this survey call\./);
  const copied = jest.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await user.click(button('Copy my changes'));
  expect(copied).toHaveBeenCalledWith('Any falls? Yes\nFell on Monday.');
  screen.getByDisplayValue('Try after lunch.');

  api.on(updateSurveyCall, {
    ...theirs,
    Version: 3,
    TelephonyStatus: 'Complete',
    SurveyCallContent: [{ ...question, SurveyResponse: 'Yes' }],
  });
  api.on(listReviews, { Calls: [], Pagination });
  await user.click(button('Complete Call'));
  await screen.findByText('Nothing needs review');
  expect(api.requests(updateSurveyCall)[1]?.body).toEqual({
    TelephonyStatus: 'Complete',
    SurveyCallContent: [{ ContentId: 5, SurveyResponse: 'Yes' }],
    Version: 2,
  });
});

test('a reader sees the script, and nothing to change', async () => {
  await renderRoute('/dischargedpatients-review', {
    api: apiWith(manual),
    roles: [],
    permissions: ['Discharged Patients:Read'],
  });
  await screen.findByText(/Any falls/);
  expect(within(screen.getByRole('region', { name: 'Ada Reyes' })).queryAllByRole('button')).toEqual([]);
});

test('the list’s filter and sort reach the server', async () => {
  const api = new FakeApi().on(listPatients, { DischargedPatients: [], Pagination });
  const { user } = await renderRoute('/dischargedpatients', {
    api,
    roles: [],
    permissions: ['Discharged Patients:Read'],
  });
  await screen.findByText('No Patient Records Found.');
  expect(screen.queryByRole('link', { name: /Add New Patient|Import/ })).toBeNull();
  expect(button('Apply')).toHaveProperty('disabled', true);

  for (const kind of ['Upcoming Calls', 'Completed Calls', 'Discharge Date']) {
    await user.selectOptions(screen.getByLabelText('Filter by'), kind);
    const { value } = screen.getByRole<HTMLInputElement>('textbox', { name: 'Dates' });
    const [first, last] = value.split(' - ').map((day) => Date.parse(`${day} UTC`));
    expect((last - first) / 86_400_000).toBe(7);
    expect(last).toBeGreaterThan(Date.now() + 5 * 86_400_000);
  }
  await user.clear(screen.getByRole('textbox', { name: 'Dates' }));
  await user.paste('06/01/2020 - 06/30/2020');
  await user.click(button('Apply'));
  await user.selectOptions(screen.getByLabelText('Sort by'), 'Last Call');
  await user.click(button('Ascending'));
  await waitFor(() =>
    expect(api.requests(listPatients).at(-1)?.query).toMatchObject({
      searchField: 'DischargeDate',
      searchValue: '2020-06-01,2020-06-30',
      sortField: 'LastCallDate',
      sortDirection: 'desc',
    }),
  );
  await user.click(button('Clear'));
  await screen.findByLabelText('Name or MRN');
});
