import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  createProfiles,
  deleteProfile,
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

const ines = {
  ...toFormValues(),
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
  ...toFormValues(),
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

  it('lets a reader look, and nothing more', async () => {
    const { user } = await renderRoute('/profiles', { api: server(), permissions: ['Profiles:Read'] });
    const link = await screen.findByRole('link', { name: 'Inés' });
    expect(screen.queryByRole('link', { name: 'Add New Profile' })).toBeNull();
    await user.click(link);
    expect(await screen.findByLabelText('First Name')).toBeDisabled();
    expect(screen.queryByRole('button', { name: /Save|Delete/ })).toBeNull();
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
    await user.click(button('Save'));
    await screen.findByText('External ID R1 belongs to Ben.');

    const Current = { ...ines, RoomNumber: 'M303', City: 'Salem', Groups: [8], Version: 2 };
    api.on(updateProfile, Response.json({ Message: 'Changed', Current }, { status: 409 }));
    await user.click(button('Save'));
    await screen.findByText('Room Number: they saved “M303”. Saving replaces it with yours.');
    expect(screen.getByLabelText('City')).toHaveValue('Salem');

    api.on(updateProfile, ines);
    await user.click(button('Save'));
    await screen.findByText('Profile successfully updated');
    expect(api.requests(updateProfile).at(-1).body).toMatchObject({
      RoomNumber: 'W202',
      City: 'Salem',
      Groups: [8, 7],
      Version: 2,
    });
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
