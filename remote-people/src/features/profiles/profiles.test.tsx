import { refusal } from '@hearthline/platform/testing';
import { saveNamedSetting } from '@hearthline/shared-api/administration';
import { addGroupMembers, deleteProfiles, listProfileIds, listProfiles } from '@hearthline/shared-api/people';
import { screen, waitFor, within } from '@testing-library/react';
import { answer, button, fill, renderRoute } from '../../testing/page-steps';
import { ines, info, pageOf, server } from '../../testing/sample-profiles';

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

  it('opens a link to a deleted group as the list without that filter, and says so', async () => {
    const api = server().on(listProfiles, ({ query }) =>
      query.filterGroup ? refusal(404, 'Group 99 was not found.') : pageOf([ines]),
    );
    const { address } = await renderRoute('/profiles?filterGroup=99&filterType=Member', { api });
    await screen.findByRole('link', { name: 'Inés' });
    expect(screen.getByText('That group no longer exists')).toBeVisible();
    expect(address()).toBe('/profiles?filterType=Member');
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
    await waitFor(() => expect(screen.getByRole('button', { name: 'Delete' })).toBeEnabled());
    await answer(user, 'Delete');
    await screen.findByText('Profile successfully deleted');
    expect(api.requests(deleteProfiles).map(({ body }) => body)).toEqual([{ Ids: ['ben'], RelativeIds: [] }]);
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
