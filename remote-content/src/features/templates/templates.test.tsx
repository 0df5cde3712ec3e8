import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  createLabels,
  createTemplates,
  getLanguageModel,
  getTemplate,
  listLabels,
  listTemplates,
  updateTemplate,
} from '@hearthline/shared-api/content';
import { createEvents, validateEvent } from '@hearthline/shared-api/events';
import { listGroups } from '@hearthline/shared-api/people';
import { act, screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';
import { nameOfCopy } from './editor/name-of-copy';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const storm = {
  ...{
    ID: 4,
    TemplateID: 4,
    Name: 'Storm',
    Description: '',
    Location: '',
    Labels: [{ EntityLabelId: 3, Name: 'Weather' }],
    EventType: 'Announcements',
    Version: 1,
  },
  ...{ GroupIds: [2], ProfileIds: [], IncludeFamilies: false, IsDraft: false, SourceLanguage: 'English' },
  ...{ SelectedGroups: [{ Id: 2, Name: 'Family', RecipientCount: 9 }], SelectedProfiles: [] },
  VoiceMessageType: 'OnDemand',
  SMSContent: { Content: 'A storm comes [[when]].' },
  VoiceContent: { VoiceType: 'TextToSpeech', Content: 'Storm', SurveyResponses: [] },
  EmailContent: null,
  smsSelected: true,
  voiceSelected: true,
};

const fakeApi = (template = storm) =>
  new FakeApi()
    .on(listLabels, [])
    .on(listGroups, [{ Id: 2, Name: 'Family' }])
    .on(getLanguageModel, { IsAvailable: false, Translates: false })
    .on(listTemplates, {
      Data: [template],
      Pagination: { Page: 1, PerPage: 10, TotalItems: 1, TotalPages: 1 },
    })
    .on(getTemplate, template)
    .on(validateEvent, refusal(500, 'No forecast'))
    .on(createEvents, [{ ID: 9, StartDate: '2026-03-09', SendTime: '14:05' }]);

async function sendNow(api: FakeApi) {
  const page = await renderRoute('/templates', { api });
  await page.user.click(await screen.findByRole('button', { name: 'Actions for Storm' }));
  await page.user.click(await screen.findByRole('menuitem', { name: 'Send Now' }));
  return page;
}

beforeAll(() => (Element.prototype.scrollIntoView = () => {}));
afterEach(() => jest.restoreAllMocks());

test('a copy’s name fits in 50 characters', () => {
  expect([43, 44].map((length) => nameOfCopy('x'.repeat(length)).length)).toEqual([50, 47]);
});

test('Send Now waits for its blanks, and keeps an on-demand message on demand', async () => {
  const api = fakeApi();
  const { user } = await sendNow(api);
  const dialog = within(await screen.findByRole('dialog', { name: 'Send Now' }));
  await user.click(dialog.getByRole('button', { name: 'Send' }));
  expect(api.requests(createEvents)).toEqual([]);
  await user.click(dialog.getByLabelText('Fill in: when'));
  await user.paste('tonight');
  await user.click(dialog.getByRole('button', { name: 'Send' }));
  await waitFor(() =>
    expect(api.requests(createEvents).map(({ body }) => body)).toMatchObject([
      [
        {
          TemplateID: 4,
          Labels: [{ EntityLabelId: 3 }],
          SendNow: true,
          SMSContent: { Content: 'A storm comes tonight.' },
          VoiceContent: { Content: 'Storm' },
          VoiceMessageType: 'OnDemand',
        },
      ],
    ]),
  );
});

test('an emergency from a template can ask people to confirm', async () => {
  const api = fakeApi({ ...storm, SMSContent: { Content: 'A storm comes.' } });
  const { user } = await sendNow(api);
  await user.click(await screen.findByLabelText('More ways to send'));
  await user.click(await screen.findByText('Send as Emergency'));
  await user.click(await screen.findByLabelText(/Ask people to confirm/));
  await user.click(screen.getByText('Send Emergency Now'));
  await waitFor(() =>
    expect(api.requests(createEvents)).toMatchObject([
      { body: [{ IsEmergency: true, AsksToConfirm: true }] },
    ]),
  );
});

test('an emergency from a template that fails is tried again as an emergency', async () => {
  const api = fakeApi({ ...storm, SMSContent: { Content: 'A storm comes.' } });
  api.on(createEvents, refusal(502, 'Bad gateway'));
  const { user } = await sendNow(api);
  await user.click(await screen.findByLabelText('More ways to send'));
  await user.click(await screen.findByText('Send as Emergency'));
  await user.click(await screen.findByText('Send Emergency Now'));
  const advice = await screen.findByText(/Trying again is safe/);
  const here = within(advice.closest<HTMLElement>('[role$=dialog]'));
  await user.click(here.getByText(/^Send( Emergency Now)?$/, { selector: 'button' }));
  await waitFor(() => expect(api.requests(createEvents)).toHaveLength(2));
  expect(api.requests(createEvents).map(({ body }) => body[0].IsEmergency)).toEqual([true, true]);
});

test('Schedule, and Save & Schedule, lead to the event wizard with the template, which needs no recipients', async () => {
  const wizard = {
    pathname: '/events/create',
    state: { sourceTemplateId: 4, sourceTemplateType: 'Template' },
  };
  const api = fakeApi({ ...storm, GroupIds: [], VoiceContent: null, voiceSelected: false }).on(
    updateTemplate,
    storm,
  );
  const { user, router } = await renderRoute('/templates', { api });
  await user.click(await screen.findByLabelText('Actions for Storm'));
  await user.click(await screen.findByText('Schedule'));
  await waitFor(() => expect(router.state.location).toMatchObject(wizard));

  await act(() => router.navigate('/templates/4/edit/template'));
  await user.click(await screen.findByText('Save & Schedule'));
  await waitFor(() => expect(router.state.location).toMatchObject(wizard));
  expect(api.requests(updateTemplate)).toHaveLength(1);
});

test.each([
  ['Send Now', { GroupIds: [] }, 'Please select at least one profile or group to continue'],
  [
    'Schedule',
    { EmailContent: { Subject: 'Storm', From: '' }, emailSelected: true },
    /must have email from address/,
  ],
])(
  '%s lists what keeps a template from being sent, with the way to edit it',
  async (action, changes, failure) => {
    const { user } = await renderRoute('/templates', { api: fakeApi({ ...storm, ...changes }) });
    await user.click(await screen.findByLabelText('Actions for Storm'));
    await user.click(await screen.findByText(action));
    const dialog = within(
      await screen.findByRole('alertdialog', { name: 'Unable to send or schedule Message' }),
    );
    expect(dialog.getByRole('listitem')).toHaveTextContent(failure);
    expect(dialog.getByRole('link', { name: 'Edit' }).getAttribute('href')).toBe(
      '/templates/4/edit/template',
    );
  },
);

test('a failed autosave says so and tries again under the same key, and later saves update that draft', async () => {
  const timers = jest.spyOn(globalThis, 'setInterval');
  const api = fakeApi().on(createTemplates, refusal(400, 'No', { '0.Name': ['Too odd'] }));
  const { user } = await renderRoute('/templates/new', { api });
  await user.type(await screen.findByRole('textbox', { name: /Name/ }), 'Tea');
  const [tick] = timers.mock.calls.findLast(([, delay]) => delay === 120_000);

  await act(async () => tick());
  await screen.findByText(/Autosave error:\s+• Too odd/);
  api.on(createTemplates, [{ ...storm, IsDraft: true }]).on(updateTemplate, { ...storm, IsDraft: true });
  await act(async () => tick());
  await screen.findByText('Autosaved draft');
  const [first, second] = api.requests(createTemplates).map(({ headers }) => headers.get('Idempotency-Key'));
  expect(second).toBe(first ?? 'a key');

  await user.click(screen.getByRole('button', { name: 'Save as draft' }));
  await screen.findByText('Draft successfully saved');
  expect(api.requests(updateTemplate)).toMatchObject([
    { params: { id: '4' }, body: { Name: 'Tea', Version: 1 } },
  ]);
});

test('labels come ten to a page, and a new one shows on its own page', async () => {
  const labels = Array.from({ length: 12 }, (_, at) => ({ EntityLabelId: at + 1, Name: `Wing ${at + 10}` }));
  const api = fakeApi().on(listLabels, labels.slice(0, 11)).on(createLabels, labels.slice(11));
  const { user } = await renderRoute('/templates/new', { api });
  await user.click(await screen.findByText('Choose Labels'));
  await screen.findByText('1–10 of 11');
  expect(screen.queryByText('Wing 20')).toBeNull();

  await user.type(screen.getByLabelText('Find or add a label'), 'Wing 21');
  api.on(listLabels, labels);
  await user.keyboard('{Enter}');
  await screen.findByText('11–12 of 12');
  expect(screen.getByRole('checkbox', { name: 'Wing 21' })).toHaveProperty('checked', true);
});
