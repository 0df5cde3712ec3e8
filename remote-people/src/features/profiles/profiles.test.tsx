import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  addGroupMembers,
  archiveProfile,
  createProfiles,
  deleteProfile,
  deleteProfiles,
  findLikelyDuplicates,
  listConsentChanges,
  listDependentRelatives,
  listProfileIds,
  restoreProfile,
  saveNamedSetting,
  getProfile,
  listGroups,
  listProfiles,
  paginate,
  updateProfile,
} from '@hearthline/shared-api';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { toFormValues } from '../profile-form/form-values';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const info = {
  CustomFields: [{ Id: 4, FieldName: 'Table No.' }],
  ComplianceDates: [{ DisplayName: 'TB test', Value: 'ComplianceDate2' }],
};
const reach = (Problems, more) => ({ Problems, StoppedAt: null, Failures: [], ...more });
const blank = { ...toFormValues(), Custom: undefined, CustomFields: { 'Table No.': '' }, Reach: reach([]) };
const ines = {
  ...blank,
  CustomerProfileID: 'ines',
  FirstName: 'Inés',
  LastName: 'Varga',
  UserType: 'Member',
  RoomNumber: 'E101',
  MobilePhone: '6175550142',
  SMSOptIn: true,
  SmsEnabled: true,
  Version: 1,
};
const ben = {
  ...blank,
  Reach: reach(['NoContact']),
  CustomerProfileID: 'ben',
  FirstName: 'Ben',
  LastName: "O'Dell",
  UserType: 'Family',
  EmailOptIn: true,
};
const group = (Id, Name, GroupType) => ({
  Id,
  Name,
  GroupType,
  IsReadonly: !GroupType,
  ProfileCount: 2,
  SubGroupProfileCount: 0,
});
const pageOf = (Profiles, total = Profiles.length) => ({
  Profiles,
  Pagination: paginate({ page: 1, perpage: 10 }, total),
});

const server = () =>
  new FakeApi()
    .on(listGroups, [group(1, 'Master', 0), group(7, 'Choir', 1), group(8, 'Bingo', 1)])
    .on(listProfiles, pageOf([ines, ben], 42))
    .on(getProfile, ines)
    .on(createProfiles, [ines])
    .on(updateProfile, ines)
    .on(deleteProfile, undefined);

const button = (name) => screen.getByRole('button', { name });
const answer = async (user, name) =>
  user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name }));
const fill = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });

describe('the list', () => {
  it('shows how each person is reached, keeps its query in the address, and opens a row', async () => {
    const { api, user, address } = await renderRoute('/profiles?page=3&perpage=7&sortField=age', {
      api: server(),
    });
    const row = (await screen.findByRole('link', { name: 'Inés' })).closest('tr');
    expect(row).toHaveTextContent('InésVargaSeniorE101(617) 555-0142Text');
    expect(screen.getByRole('row', { name: /Ben/ })).toHaveTextContent('Not reachable');
    expect(api.requests(listProfiles)[0].query).toEqual({
      page: '3',
      perpage: '10',
      sortField: 'LastName',
      sortDirection: 'asc',
    });

    await user.selectOptions(screen.getByLabelText('Type'), 'Senior');
    await user.selectOptions(
      screen.getByLabelText('Group'),
      await screen.findByRole('option', { name: 'Choir (2)' }),
    );
    await user.selectOptions(screen.getByLabelText('Page size'), '50');
    await user.click(button('Room'));
    fill('Search profiles', 'varga');
    const query = {
      filterType: 'Member',
      filterGroup: '7',
      perpage: '50',
      sortField: 'RoomNumber',
      sortDirection: 'asc',
      searchValue: 'varga',
    };
    await waitFor(() => expect(api.requests(listProfiles).at(-1).query).toEqual({ ...query, page: '1' }));
    expect(Object.fromEntries(new URLSearchParams(address().split('?')[1]))).toEqual(query);

    await user.click(screen.getByText('E101'));
    expect(address()).toBe('/profiles/ines/edit');
  });

  it('tells no match from an empty account, which offers the ways to fill it', async () => {
    const { user } = await renderRoute('/profiles?searchValue=zed', {
      api: server().on(listProfiles, pageOf([])),
    });
    await screen.findByText('No records found.');
    await user.click(button('Clear filters'));
    await screen.findByText('No profiles yet');
    expect(screen.getByRole('link', { name: 'Import' })).toHaveAttribute('href', '/administration/import');
    expect(screen.getByRole('link', { name: 'Add New Profile' })).toHaveAttribute('href', '/profiles/new');
  });

  it('selects every match of the filter for a bulk action, and lets go when the filter changes', async () => {
    const everyone = Array.from({ length: 42 }, (_, at) => `p${at}`);
    const api = server().on(listProfileIds, everyone).on(addGroupMembers, {}).on(deleteProfiles, undefined);
    const filter = {
      filterReach: 'Any',
      searchField: 'CustomField',
      customFieldName: 'Table No.',
      searchValue: '4',
    };
    const { user } = await renderRoute(`/profiles?${new URLSearchParams(filter)}`, { api, info });
    const choose = async (name) => {
      await user.click(await screen.findByText('Bulk actions'));
      await user.click(await screen.findByRole('menuitem', { name }));
    };
    await user.click(await screen.findByLabelText('Select Inés Varga'));
    await user.click(screen.getByText('Select all 42'));
    await screen.findByText('42 profiles selected');
    expect(api.requests(listProfileIds)[0].query).toEqual(filter);
    await choose('Add to group');
    const dialog = within(await screen.findByRole('dialog'));
    await user.selectOptions(await dialog.findByLabelText('Group'), 'Choir');
    await user.click(dialog.getByText('Add to group'));
    await screen.findByText('42 profiles added to Choir');
    expect(api.requests(addGroupMembers)).toMatchObject([
      { params: { id: '7' }, body: { CustomerProfileIds: everyone } },
    ]);

    await user.click(screen.getByLabelText('Select Inés Varga'));
    fill('Status', 'Archived');
    await waitFor(() => expect(screen.queryByText('1 profile selected')).toBeNull());
    await user.click(screen.getByLabelText("Select Ben O'Dell"));
    await choose('Delete');
    await answer(user, 'Delete');
    await screen.findByText('Profile successfully deleted');
    expect(api.requests(deleteProfiles).map(({ body }) => body)).toEqual([['ben']]);
  });

  it("starts from the account's columns, reorders by keyboard, and saves a new default", async () => {
    const api = server().on(saveNamedSetting, ({ body }) => body);
    const ProfileColumnsSetting = JSON.stringify({ profileDisplayedColumns: ['LastName', 'Gone', 'Email'] });
    const { user } = await renderRoute('/profiles', { api, info: { ...info, ProfileColumnsSetting } });
    const headers = () => [...document.querySelectorAll('th')].map((header) => header.textContent);
    expect(headers()).toEqual(['Last Name', 'Email']);

    await user.click(screen.getByLabelText('Customize columns'));
    await user.click(await screen.findByLabelText('Last Name'));
    expect(screen.getByText('Apply')).toBeDisabled();
    await user.click(screen.getByLabelText('Last Name'));
    await user.click(screen.getByLabelText('TB test'));
    await user.click(screen.getByLabelText('Table No.'));
    await user.click(screen.getByLabelText('Move TB test up'));
    await user.keyboard('{Enter}');
    await user.click(screen.getByText('Save as default'));
    await screen.findByText('Profile layout successfully saved.');
    expect(headers()).toEqual(['Last Name', 'TB test', 'Email', 'Table No.']);
    const [{ params, body }] = api.requests(saveNamedSetting);
    expect([params.name, JSON.parse(body.SettingValue).profileDisplayedColumns]).toEqual([
      'defaultprofiletablelayout',
      ['LastName', 'ComplianceDate2', 'Email', 'CustomField4'],
    ]);
  });

  it('lets a reader look, and nothing more', async () => {
    const { user } = await renderRoute('/profiles', { api: server(), permissions: ['Profiles:Read'] });
    const link = await screen.findByRole('link', { name: 'Inés' });
    expect(screen.queryByRole('link', { name: 'Add New Profile' })).toBeNull();
    expect(screen.queryByRole('checkbox')).toBeNull();
    await user.click(button('Customize columns'));
    await screen.findByRole('button', { name: 'Apply' });
    expect(screen.queryByText('Save as default')).toBeNull();
    await user.click(button('Apply'));
    await user.click(link);
    expect(await screen.findByLabelText('First Name')).toBeDisabled();
    expect(screen.queryByRole('button', { name: /Save|Delete|Archive|Create/ })).toBeNull();
  });
});

describe('the form', () => {
  it('names what is wrong, asks about no opt-in, and creates with groups and family', async () => {
    const { api, user, address } = await renderRoute('/profiles/new', { api: server() });
    fill('First Name', 'Zoë');
    fill('Mobile Phone', '555');
    await user.click(button('Save'));
    await screen.findByText('Please check Last Name, Type, Mobile Phone before saving the profile.');
    expect(screen.getByText('Invalid Phone Number')).toBeVisible();

    fill('Last Name', 'Varga');
    fill('Type', 'Family');
    fill('Mobile Phone', '617.555.0143');
    await user.click(await screen.findByLabelText('Choir'));
    fill('Find a relative to add', 'varga');
    await user.click(await screen.findByText('Inés Varga'));
    fill('Relationship with Inés Varga', 'Daughter');
    await user.click(button('Save'));
    await answer(user, 'Save anyway');

    await screen.findByText('Profile successfully created');
    expect(api.requests(createProfiles).map(({ body }) => body)).toMatchObject([
      [
        {
          FirstName: 'Zoë',
          UserType: 'Family',
          MobilePhone: '6175550143',
          Groups: [7],
          RelatedProfiles: [{ ProfileId: 'ines', Relationship: 'Daughter' }],
        },
      ],
    ]);
    await waitFor(() => expect(address()).toBe('/profiles'));
  });

  it('keeps the typing through a refusal and a conflict, and takes in the other edit', async () => {
    const api = server().on(
      updateProfile,
      refusal(400, 'Taken', { ExternalId: ['External ID R1 belongs to Ben.'] }),
    );
    const { user } = await renderRoute('/profiles/ines/edit', { api });
    await user.click(await screen.findByLabelText('Choir'));
    fill('Room Number', 'W202');
    fill('Table No.', 'Window');
    await user.click(button('Save'));
    await screen.findByText('External ID R1 belongs to Ben.');

    const Current = {
      ...ines,
      RoomNumber: 'M303',
      City: 'Salem',
      CustomFields: { 'Table No.': '4' },
      Groups: [8],
      Version: 2,
    };
    api.on(updateProfile, Response.json({ Message: 'Changed', Current }, { status: 409 }));
    await user.click(button('Save'));
    await screen.findByText('Room Number: they saved “M303”, you typed “W202”. Saving keeps yours.');
    await user.click(screen.getByLabelText('Use theirs for Table No.'));
    expect(screen.getByLabelText('City')).toHaveValue('Salem');

    api.on(updateProfile, ines);
    await user.click(button('Save'));
    await screen.findByText('Profile successfully updated');
    expect(api.requests(updateProfile).at(-1).body).toMatchObject({
      RoomNumber: 'W202',
      City: 'Salem',
      CustomFields: { 'Table No.': '4' },
      Groups: [8, 7],
      Version: 2,
    });
  });

  it("checks the window and the account's own fields under their labels, and warns of a duplicate", async () => {
    const { api, user } = await renderRoute('/profiles/new', {
      api: server().on(findLikelyDuplicates, [ines]),
      info,
    });
    fill('First Name', 'Ines');
    fill('Last Name', 'Varga');
    fill('Type', 'Staff');
    fill('Role', 'A role that is hidden once the type changes');
    fill('Type', 'Member');
    fill('Do Not Call From', '21:00');
    fill('Table No.', 'x'.repeat(31));
    fill('TB test', '01/02/2020');
    await screen.findByText('Overdue');
    await user.click(screen.getByText('Save'));
    await screen.findByText('Please check Table No. before saving the profile.');
    fill('Table No.', '4');
    await user.click(screen.getByText('Save'));
    await screen.findByText('The do-not-call window needs its end too');
    expect(await screen.findByText(/Inés Varga \(Senior, room E101/)).toHaveAttribute(
      'href',
      '/profiles/ines/edit',
    );

    fill('Do Not Call Until', '07:30');
    fill('State', 'DC');
    await user.click(screen.getByLabelText('Let them call in to hear their messages'));
    await user.click(screen.getByText('Save'));
    await screen.findByText('Is this someone new?');
    expect(api.requests(createProfiles)).toEqual([]);
    await answer(user, 'Create anyway');
    await screen.findByText('Profile successfully created');
    expect(api.requests(createProfiles)[0].body).toMatchObject([
      {
        Role: '',
        State: 'DC',
        OnDemandOptIn: true,
        BlockBeginTime: '21:00',
        BlockEndTime: '07:30',
        ComplianceDate2: '2020-01-02',
        CustomFields: { 'Table No.': '4' },
      },
    ]);
  });

  it('explains a STOP, and keeps the typing across tabs, an archiving and a restore', async () => {
    const stoppedAt = '2026-03-04T17:00:00Z';
    const relative = (ProfileId, FirstName) => ({
      ProfileId,
      FirstName,
      LastName: 'Varga',
      Relationship: 'Son',
    });
    const api = server()
      .on(getProfile, {
        ...ines,
        CaremergeUserId: '77',
        Reach: reach(['NoContact'], { StoppedAt: stoppedAt }),
      })
      .on(listConsentChanges, [
        { Id: 1, Subject: 'Stop', IsAllowed: false, Source: 'Text', ChangedBy: '', ChangedAt: stoppedAt },
      ])
      .on(listDependentRelatives, [relative('al', 'Al'), relative('bo', 'Bo')])
      .on(archiveProfile, { ...ines, ArchiveReason: 'Deceased', ArchivedAt: stoppedAt, Version: 2 })
      .on(restoreProfile, { ...ines, Version: 3 });
    const fills = ['Messages', 'Calls'].map((label) => ({
      slot: 'profile-tab@1',
      label,
      Component: ({ profileId }) => `${label} of ${profileId}`,
    }));
    const { user } = await renderRoute('/profiles/ines/edit', { api, fills });
    await screen.findByText(/They replied STOP on 3\/4\/2026/);
    expect(screen.getByText(/partner keeps this profile up to date/)).toBeVisible();
    fill('City', 'Salem');
    await user.click(screen.getByText('Consent'));
    expect((await screen.findByText('Replied STOP')).closest('tr')).toHaveTextContent(
      '3/4/2026 12:00 PMTheir own text',
    );
    await user.click(screen.getByText('Messages'));
    expect(await screen.findByText(/of ines/)).toHaveTextContent(/^Messages of ines$/);

    await user.click(button('Archive'));
    await user.click(await screen.findByLabelText('Bo Varga (Son)'));
    fill('Reason', 'Deceased');
    await user.click(screen.getByText('Archive 2 people'));
    await screen.findByText(/was archived on 3\/4\/2026/);
    expect(api.requests(archiveProfile)[0].body).toEqual({ Reason: 'Deceased', RelativeIds: ['al'] });
    await user.click(screen.getByText('Restore'));
    await answer(user, 'Restore');
    await screen.findByText('Profile successfully restored');

    await user.click(screen.getByText('Details'));
    await user.click(await screen.findByText('Save'));
    await screen.findByText('Profile successfully updated');
    expect(api.requests(updateProfile)[0].body).toMatchObject({ City: 'Salem', Version: 3 });
  });

  it('asks before changes are abandoned and before deleting', async () => {
    const { api, user, address } = await renderRoute('/profiles/ines/edit', { api: server() });
    await user.type(await screen.findByLabelText('City'), 'S');
    await user.click(screen.getByRole('link', { name: 'Cancel' }));
    await screen.findByText('You have unsaved changes, are you sure you want to leave?');
    await answer(user, 'Cancel');
    await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
    expect(address()).toBe('/profiles/ines/edit');

    await user.click(await screen.findByRole('button', { name: 'Delete' }));
    expect(api.requests(deleteProfile)).toEqual([]);
    await answer(user, 'Delete');
    await screen.findByText('Profile successfully deleted');
    await waitFor(() => expect(address()).toBe('/profiles'));
    expect(api.requests(deleteProfile)).toMatchObject([{ params: { id: 'ines' } }]);
  });
});
