import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { fromBase64, toBase64 } from '@hearthline/shared-api';
import { getTemplate, listBlueprints, listTemplates } from '@hearthline/shared-api/content';
import { listPausedChannels, NO_SENDER_REASONS } from '@hearthline/shared-api/delivery';
import { createEvents, validateEvent } from '@hearthline/shared-api/events';
import { listGroups } from '@hearthline/shared-api/people';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from '../remote';

const renderRoute = routeRenderer({ ...remote, routes: [] }, (module) => import(`../${module}`));

const created = ({ body }) => [{ ID: 9, StartDate: '2026-03-09', SendTime: '14:05', ...body[0] }];

const forecast = ({ body }) => ({
  ...{ People: 180, Texts: 342, Segments: 342, Calls: 0, Emails: 0, Seconds: 342, PausedChannels: [] },
  ...{ Held: 0, Duplicates: 0, OtherLanguages: 0, UnreachableCount: 1 },
  Skipped: [{ Channel: 'SMS', Reason: 'No mobile number', Count: 1 }],
  Unreachable: [{ ProfileId: 'ann', FirstName: 'Ann', LastName: 'Lee', Reasons: ['No mobile number'] }],
  Added: [{ Channel: 'SMS', Opening: 'Oak House: ', Closing: '' }],
  HeldPeopleCount: 0,
  HeldByQuietHours: 0,
  HeldPeople: [],
  Derived: body.IsEmergency ? [{ Channel: 'Voice', Text: 'Spoken words' }] : [],
});

const fakeApi = () =>
  new FakeApi()
    .on(listPausedChannels, [])
    .on(validateEvent, forecast)
    .on(listGroups, [
      { Id: 1, Name: 'Master', GroupType: 0, ProfileCount: 600, SubGroupProfileCount: 0 },
      { Id: 4, Name: 'Family', GroupType: 0, ProfileCount: 350, SubGroupProfileCount: 10 },
    ])
    .on(createEvents, created);

const openPage = (options = {}) => renderRoute('/profiles', { api: fakeApi(), width: 390, ...options });

async function openDialog(options = {}) {
  const page = await openPage(options);
  await page.user.click(screen.getByRole('button', { name: 'New Broadcast' }));
  const dialog = within(await screen.findByRole('dialog', { name: 'New Broadcast' }));
  const family = await dialog.findByLabelText('Family 360 people');
  const write = async (label, text) => {
    await page.user.click(dialog.getByLabelText(label));
    await page.user.paste(text);
  };
  const compose = async (channel, text) => {
    await write('Message Content', text);
    await page.user.click(family);
    await page.user.click(dialog.getByLabelText(channel));
  };
  return { ...page, dialog, write, compose, sendNow: dialog.getByRole('button', { name: 'Send Now' }) };
}

beforeAll(() => (Element.prototype.scrollIntoView = () => {}));
afterEach(() => jest.restoreAllMocks());

describe('New Broadcast', () => {
  it('names everything that is missing, and sends nothing', async () => {
    const { user, api, dialog, sendNow } = await openDialog();
    await user.click(sendNow);
    await dialog.findByText('Channel Required');
    expect(dialog.getByText('Please select at least one group to continue.')).toBeInTheDocument();
    expect(dialog.getByLabelText('Message Content')).toHaveAccessibleDescription(/Content Required/);
    expect(api.requests(createEvents)).toEqual([]);
  });

  it('says before an emergency that the account can send no e-mail', async () => {
    const Skipped = [{ Channel: 'Email', Reason: NO_SENDER_REASONS.address, Count: 180 }];
    const api = fakeApi().on(validateEvent, (request) => ({ ...forecast(request), Skipped }));
    const { user, dialog, write } = await openDialog({ api });
    await write('Message Content', 'The power is out.');
    await user.click(dialog.getByRole('button', { name: 'Send as Emergency' }));
    const confirmation = within(await screen.findByRole('alertdialog'));
    expect(await confirmation.findByText(/so no e-mail will go/)).toBeVisible();
    expect(confirmation.queryByText(/no text or call will go/)).toBeNull();
  });

  it('sends once on a double click and goes to the results', async () => {
    const { user, api, address, write, compose, sendNow } = await openDialog();
    await write('Subject', 'Storm');
    await compose('All', 'Oak & Elm\n<closed>');
    await user.dblClick(sendNow);
    await screen.findByText('Broadcast successfully scheduled for one time on 3/9/2026 2:05 PM');
    expect(address()).toBe('/events/9/results/2026-03-09');

    expect(api.requests(createEvents)).toHaveLength(1);
    const [event] = api.requests(createEvents)[0].body;
    const text = { Content: 'Storm: Oak & Elm\n<closed>' };
    expect(event).toMatchObject({
      Name: 'Storm',
      SendNow: true,
      GroupIds: [4],
      SMSContent: text,
      VoiceContent: text,
    });
    expect(fromBase64(event.EmailContent.Content)).toBe('<p>Oak &amp; Elm<br />&lt;closed&gt;</p>');
  });

  it('keeps the draft and its key after a failure, and says when a later edit did not go', async () => {
    const { user, api, dialog, write, compose, sendNow } = await openDialog();
    api.on(createEvents, () => refusal(502, 'Bad gateway'));
    await compose('SMS', 'Doors close at 8');
    await user.click(sendNow);
    await dialog.findByText(/could not confirm/);
    expect(dialog.getByLabelText('Message Content')).toHaveValue('Doors close at 8');

    api.on(createEvents, refusal(409, 'An earlier version of this message was already accepted.'));
    await write('Message Content', ':30');
    await user.click(sendNow);
    await screen.findByText(/earlier version of this message was already accepted/);
    expect(dialog.getByLabelText('Message Content')).toHaveValue('Doors close at 8:30');
    const [first, second] = api.requests(createEvents).map(({ headers }) => headers.get('Idempotency-Key'));
    expect(first).toMatch(/^\w{32}$/);
    expect(second).toBe(first);
  });

  it('says what will happen and who is left out, and still sends when it cannot say', async () => {
    const { user, api, dialog, write, compose, sendNow } = await openDialog();
    await compose('SMS', 'Doors close at 8');
    await dialog.findByText('342 texts to 180 people, about 6 minutes');
    await user.click(dialog.getByText('1 person cannot be reached'));
    expect(dialog.getByText('Ann Lee:').parentElement).toHaveTextContent('No mobile number');

    api.on(validateEvent, refusal(500, 'Down'));
    await write('Message Content', ':30');
    await dialog.findByText(/You can still send it/);
    await user.click(sendNow);
    await screen.findByText(/successfully scheduled/);
  });

  it('says who will be held for quiet hours, and sends to them now only when asked', async () => {
    const { user, api, dialog, compose, sendNow } = await openDialog();
    const ben = { ProfileId: 'ben', FirstName: 'Ben', LastName: 'Lee', Until: '08:00', IsOwnWindow: false };
    api.on(validateEvent, (request) => ({
      ...forecast(request),
      ...(!request.body.IgnoresQuietHours && { HeldPeopleCount: 1, HeldByQuietHours: 1, HeldPeople: [ben] }),
    }));
    await compose('SMS', 'Doors close at 8');
    await user.click(await dialog.findByText('Who must wait: 1 person'));
    expect(dialog.getByText('Ben Lee:').parentElement).toHaveTextContent('until 8:00 AM, for quiet hours');
    await user.click(dialog.getByLabelText(/Send during quiet hours/));
    await user.click(sendNow);
    await screen.findByText(/successfully scheduled/);
    expect(api.requests(createEvents)).toMatchObject([{ body: [{ IgnoresQuietHours: true }] }]);
  });

  it('sends an emergency only once it is confirmed, and once', async () => {
    const { user, api, dialog, write } = await openDialog();
    await write('Message Content', 'Leave now');
    await user.click(dialog.getByLabelText('Family 360 people'));
    await user.click(dialog.getByText('Send as Emergency'));
    const confirmation = await screen.findByRole('alertdialog', { name: 'Send as Emergency' });
    expect(confirmation).toHaveTextContent(/regardless of their inactivity status, do not call settings/);
    fireEvent.click(within(confirmation).getByText('Send Emergency Now'), { detail: 2 });
    await within(confirmation).findByText('Spoken words');
    expect(confirmation).toHaveTextContent('Oak House: Leave now');
    expect(api.requests(createEvents)).toEqual([]);

    await user.dblClick(within(confirmation).getByText('Send Emergency Now'));
    await screen.findByText('The emergency message is going out now.');
    expect(api.requests(createEvents)).toMatchObject([{ body: [{ IsEmergency: true, GroupIds: [4] }] }]);
  });

  it('offers everyone for an emergency without recipients, and never for an ordinary send', async () => {
    const { user, api, dialog, write, sendNow } = await openDialog();
    const asEmergency = dialog.getByText('Send as Emergency');
    await user.click(asEmergency);
    await dialog.findByText('Content Required');
    await waitFor(() => expect(dialog.queryByText(/at least one group/)).toBeNull());
    await write('Message Content', 'Leave now');
    await waitFor(() => expect(dialog.queryByText('Content Required')).toBeNull());
    await user.click(asEmergency);
    await user.click(within(await screen.findByRole('alertdialog')).getByText('Cancel'));
    await user.click(sendNow);
    await dialog.findByText('Please select at least one group to continue.');

    await user.click(asEmergency);
    await screen.findByText('To everyone: residents, families and staff');
    await user.click(screen.getByLabelText(/Ask people to confirm/));
    await user.click(screen.getByText('Send Emergency Now'));
    await waitFor(() =>
      expect(api.requests(createEvents)).toMatchObject([
        { body: [{ IsEmergency: true, AsksToConfirm: true, GroupIds: [1] }] },
      ]),
    );
  });

  it('keeps the emergency’s dialog when its answer is lost, so that the retry is the same emergency', async () => {
    const api = fakeApi().on(createEvents, refusal(502, 'Bad gateway'));
    const { user, dialog, write } = await openDialog({ api });
    await write('Message Content', 'Leave now');
    await user.click(dialog.getByText('Send as Emergency'));
    await user.click(await screen.findByLabelText(/Ask people to confirm/));
    await user.click(screen.getByText('Send Emergency Now'));
    const confirmation = within(screen.getByRole('alertdialog'));
    await confirmation.findByText(/could not confirm/);

    await user.click(await confirmation.findByRole('button', { name: 'Send Emergency Now' }));
    await waitFor(() => expect(api.requests(createEvents)).toHaveLength(2));
    const [first, second] = api.requests(createEvents);
    expect(first.body).toMatchObject([{ IsEmergency: true, AsksToConfirm: true }]);
    expect(second.body).toEqual(first.body);
    expect(second.headers.get('Idempotency-Key')).toBe(first.headers.get('Idempotency-Key'));
  });

  it("schedules by the account's clock, five minutes ahead unless changed, and not in the past", async () => {
    jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2031-03-10T09:57:00Z'));
    const { user, api, address, dialog, compose } = await openDialog({ timeZone: 'Pacific/Honolulu' });
    await compose('SMS', 'Doors close at 8');
    await user.click(dialog.getByText('Schedule & Send'));
    await screen.findByText('Monday, March 10, 2031 at 12:02 AM');
    fireEvent.click(screen.getByText('Schedule'), { detail: 2 });
    const setDate = async (text) => {
      await user.clear(screen.getByLabelText('Date'));
      await user.paste(text);
      await user.click(screen.getByText('Schedule'));
    };
    await setDate('03/09/2031');
    await screen.findByText('Please schedule event for a time in the future');
    await setDate('03/12/2031');
    await screen.findByText('Broadcast successfully scheduled for one time on 3/12/2031 12:02 AM');
    expect(api.requests(createEvents)).toMatchObject([
      { body: [{ SendNow: false, StartDate: '2031-03-12', SendTime: '00:02' }] },
    ]);
    expect(address()).toBe('/profiles');
  });

  it('keeps the chosen time when the words are refused', async () => {
    const api = fakeApi().on(
      createEvents,
      refusal(400, 'No', { '0.SMSContent.Content': ['Frist is no merge field'] }),
    );
    const { user, dialog, compose } = await openDialog({ api });
    await compose('SMS', 'Hi $$Frist$$');
    await user.click(dialog.getByText('Schedule & Send'));
    await user.clear(await screen.findByLabelText('Date'));
    await user.paste('03/12/2099');
    await user.click(screen.getByText('Schedule'));
    await dialog.findByText('Frist is no merge field');
    await waitFor(() => expect(screen.queryByLabelText('Date')).toBeNull());
    await user.click(dialog.getByText('Schedule & Send'));
    expect(await screen.findByLabelText('Date')).toHaveValue('03/12/2099');
  });

  it('removes an emergency’s emoji at one press', async () => {
    const { user, api, dialog, write } = await openDialog();
    await write('Message Content', 'Fire 🔥 leave now');
    await user.click(dialog.getByText('Remove emojis'));
    await user.click(dialog.getByText('Send as Emergency'));
    await user.click(await screen.findByText('Send Emergency Now'));
    await screen.findByText('The emergency message is going out now.');
    expect(api.requests(createEvents)).toMatchObject([
      { body: [{ SMSContent: { Content: 'Fire leave now' } }] },
    ]);
  });

  it('offers their families with no other remote', async () => {
    const { user, api, dialog, compose, sendNow } = await openDialog();
    await compose('SMS', 'Doors close at 8');
    await user.click(dialog.getByLabelText('And their families'));
    await user.click(sendNow);
    await screen.findByText(/successfully scheduled/);
    expect(api.requests(createEvents)).toMatchObject([{ body: [{ IncludeFamilies: true }] }]);
  });

  it('warns of a community name that the account lacks', async () => {
    const info = { AccountDetail: { CommunityName: '', EnabledFeatures: ['quick-broadcast'] } };
    const { user, api, compose, sendNow } = await openDialog({ info });
    await compose('SMS', 'News from $$CommunityName$$');
    await user.click(sendNow);
    await screen.findByText(/needs to be set in Account Settings/);
    expect(api.requests(createEvents)).toEqual([]);
    await user.click(screen.getByText('Continue Without It'));
    await waitFor(() => expect(api.requests(createEvents)).toHaveLength(1));
  });

  it.each([{ permissions: ['Calendar:Read'] }, { features: [] }])('is not offered with %j', async (user) => {
    await openPage(user);
    expect(screen.queryByLabelText('New Broadcast')).toBeNull();
  });

  it('asks before a draft is abandoned', async () => {
    const { user, dialog, write } = await openDialog();
    await write('Subject', 'Storm');
    await user.click(dialog.getByRole('button', { name: 'Cancel' }));
    const prompt = within(await screen.findByRole('alertdialog', { name: 'Broadcast Changes' }));
    await user.click(prompt.getByRole('button', { name: 'Abandon changes' }));
    await waitFor(() => expect(screen.queryByLabelText('Subject')).toBeNull());
  });
});

describe('New Broadcast from a template', () => {
  const storm = {
    ID: 2,
    TemplateID: 2,
    Name: 'Storm warning',
    VoiceMessageType: 'Broadcast',
    SMSContent: { Content: 'A storm comes [[when]].' },
    VoiceContent: null,
    EmailContent: {
      Subject: 'The storm',
      Content: toBase64('<p>Dear all,</p><p>It comes [[when]].</p>'),
      Attachments: [],
    },
    smsSelected: true,
    emailSelected: true,
  };
  const tea = {
    ...storm,
    ID: 7,
    TemplateID: 7,
    Name: 'Tea',
    GroupIds: [4],
    SMSContent: { Content: 'Tea at 3' },
    EmailContent: null,
  };

  async function startFrom(name, options = {}) {
    const api = fakeApi()
      .on(listBlueprints, { Data: [storm] })
      .on(listTemplates, { Data: [tea] })
      .on(getTemplate, tea);
    const page = await openDialog({ api, ...options });
    await page.user.click(page.dialog.getByText('Start from a template…'));
    await page.user.click(await screen.findByText(name));
    await page.dialog.findByText(new RegExp(`^From “${name}”`));
    return page;
  }
  const sent = async (api) => (
    await screen.findByText(/successfully scheduled/),
    api.requests(createEvents)[0].body[0]
  );

  it('sends each channel a blueprint’s own words once its blanks are filled, for a sender who has no templates', async () => {
    const { user, api, dialog, write, sendNow } = await startFrom('Storm warning', {
      permissions: ['Calendar Announcement:Create'],
    });
    await user.click(dialog.getByLabelText('Family 360 people'));
    await user.click(sendNow);
    await dialog.findByText('This blank must be filled in.');
    await write('Fill in: when', 'tonight');
    await user.click(dialog.getByLabelText('Voice'));
    await user.click(sendNow);
    const event = await sent(api);
    const text = { Content: 'A storm comes tonight.' };
    expect(event).toMatchObject({
      Name: 'Storm warning',
      SMSContent: text,
      VoiceContent: text,
      GroupIds: [4],
    });
    expect(event).not.toHaveProperty('TemplateID');
    expect(fromBase64(event.EmailContent.Content)).toBe('<p>Dear all,</p><p>It comes tonight.</p>');
    expect(api.requests(listTemplates)).toEqual([]);
  });

  it('sends nothing of the old words once they are changed', async () => {
    const { user, api, dialog, write, sendNow } = await startFrom('Storm warning');
    await write('Fill in: when', 'tonight');
    await user.click(dialog.getByText('Change the words'));
    await user.click(await screen.findByText('Change the Words'));
    await write('Message Content', ' Stay in.');
    await user.click(dialog.getByLabelText('Family 360 people'));
    await user.click(sendNow);
    expect(fromBase64((await sent(api)).EmailContent.Content)).toBe('<p>A storm comes tonight. Stay in.</p>');
  });

  it('takes a template’s recipients away with it, and asks before words are lost', async () => {
    const { user, dialog, write } = await startFrom('Tea');
    await write('Message Content', ':30');
    await user.click(dialog.getByText('Start over'));
    await user.click(await screen.findByText('Start Over'));
    await waitFor(() => expect(dialog.getByLabelText('Message Content')).toHaveValue(''));
    expect(dialog.getByLabelText('Family 360 people')).not.toBeChecked();
  });

  it('opens a plain template ready to edit, with its recipients', async () => {
    const { user, api, dialog, write, sendNow } = await startFrom('Tea');
    expect(dialog.getByLabelText('Family 360 people')).toBeChecked();
    await write('Message Content', ':30');
    await user.click(sendNow);
    expect(await sent(api)).toMatchObject({
      TemplateID: 7,
      Name: expect.stringMatching(/^New Broadcast/),
      GroupIds: [4],
      SMSContent: { Content: 'Tea at 3:30' },
    });
  });
});

describe('the recipient picker in New Broadcast', () => {
  it('is not offered where nothing fills its slot', async () => {
    const { dialog } = await openDialog();
    expect(dialog.queryByRole('button', { name: 'Choose people…' })).toBeNull();
  });

  it('sends to the picked people and their families, with no group', async () => {
    const Component = ({ value, onChange }) => (
      <button onClick={() => onChange({ ...value, ProfileIds: ['ann'], IncludeFamilies: true })}>
        Pick Ann
      </button>
    );
    const { user, api, dialog, write, sendNow } = await openDialog({
      fills: [{ slot: 'recipient-picker@1', Component }],
    });
    await write('Message Content', 'Hello');
    await user.click(dialog.getByLabelText('SMS'));
    await user.click(dialog.getByRole('button', { name: 'Choose people…' }));
    await user.click(await screen.findByText('Pick Ann'));
    await user.click(screen.getByText('Done'));
    await screen.findByText('To 1 person and their families');
    await waitFor(() => expect(screen.queryByText('Done')).toBeNull());
    await user.click(sendNow);
    await waitFor(() =>
      expect(api.requests(createEvents)).toMatchObject([
        { body: [{ GroupIds: [], ProfileIds: ['ann'], IncludeFamilies: true }] },
      ]),
    );
  });
});
