import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  countRecipients,
  createGroup,
  deleteGroup,
  getGroupMembers,
  getProfilesByIds,
  listGroups,
  listPartnerCategories,
  listProfileIds,
  updateGroup,
} from '@hearthline/shared-api/people';
import { act, screen, waitFor, within } from '@testing-library/react';
import { useState } from 'react';
import remote from '../../remote';
import RecipientPicker from '../recipient-picker/recipient-picker';

const renderRoute = routeRenderer(
  { ...remote, routes: remote.routes.filter(({ path }) => path === '/groups') },
  (module) => import(`../../${module}`),
);

const group = (Id, Name, fields = {}) => ({
  Id,
  Name,
  Description: '',
  GroupType: 1,
  ParentGroupID: null,
  IsReadonly: false,
  ProfileCount: 1,
  SubGroupProfileCount: 0,
  CaremergeCategoryId: null,
  ProgramLevelId: null,
  ServiceLevelId: null,
  Version: 1,
  ...fields,
});
const GROUPS = [
  group(1, 'Master', { GroupType: 0, IsReadonly: true }),
  group(5, 'Café', { ParentGroupID: 6, CaremergeCategoryId: 3 }),
  group(6, 'House'),
  group(7, 'Level 2', { IsReadonly: true, ServiceLevelId: 2 }),
];
const idsUpTo = (count) => Array.from({ length: count }, (_, at) => `p${at}`);
const profileOf = (id) => ({
  CustomerProfileID: id,
  FirstName: 'Pat',
  LastName: id,
  UserType: 'Staff',
  MobilePhone: '',
  LandLine: '',
  Groups: [],
  RelatedProfiles: [],
});
const server = () =>
  new FakeApi()
    .on(listGroups, GROUPS)
    .on(listPartnerCategories, [{ CaremergeCategoryId: 3, CategoryName: 'Dining', GroupIds: [] }])
    .on(listProfileIds, idsUpTo(3))
    .on(getProfilesByIds, ({ body }) => body.map(profileOf))
    .on(getGroupMembers, { CustomerProfileIds: ['p0'], GroupIds: [], Version: 1 })
    .on(countRecipients, { Count: 12 });

const open = (path, options = {}) => renderRoute(path, { api: server(), features: [], ...options });
const button = (name) => screen.findByRole('button', { name });
const person = (id) => screen.findByRole('checkbox', { name: new RegExp(`^Pat ${id} `) });
const outline = () =>
  screen
    .getAllByRole('treeitem')
    .map((row) => `${row.getAttribute('aria-level')} ${row.textContent.replace(/\s+(1 person)?$/, '')}`);
const question = async () => within(await screen.findByRole('alertdialog'));

describe('the groups page', () => {
  it('tells an account without profiles from a search that finds nobody', async () => {
    const { user } = await open('/groups', { api: server().on(listProfileIds, []) });
    await user.click(await button('Add Group'));
    await screen.findByText(/^This account has no profiles yet/);
    await user.type(screen.getByLabelText('Search profiles'), 'Pat');
    await screen.findByText('Try another search, or clear the filters.');
  });

  it('is worked by keyboard, and a search keeps the way to each match', async () => {
    const { user, address } = await open('/groups');
    await user.click(await screen.findByRole('treeitem', { name: /Master/ }));
    expect(await screen.findByText('Read-only: built in')).toBeInTheDocument();
    expect(screen.queryByRole('button', { name: /Edit|Delete/ })).toBeNull();
    act(() => screen.getByRole('treeitem', { name: /House/ }).focus());
    await user.keyboard('{ArrowLeft}');
    expect(outline()).toEqual(['1 Master', '1 House', '1 Level 2']);
    await user.keyboard('{ArrowRight}{ArrowDown}{Enter}');
    // The address changes before the pane does, and the new pane may take the focus.
    await screen.findByRole('treeitem', { name: /Café/, selected: true });
    expect(address()).toBe('/groups?group=5');
    await user.type(screen.getByLabelText('Search groups'), 'cafe');
    await waitFor(() => expect(outline()).toEqual(['1 House', '2 Café']));
  });

  it('lists by category, with no sub-groups to add, where the account groups so', async () => {
    await open('/groups?group=6', { features: ['caremerge-integration'] });
    await button('Edit');
    expect(outline()).toEqual([
      '1 Master',
      '1 Dining',
      '2 Café',
      '1 Service Level',
      '2 Level 2',
      '1 Uncategorized',
      '2 House',
    ]);
    expect(screen.queryByRole('button', { name: 'Add Sub-group' })).toBeNull();
  });

  it('creates a sub-group with its members in one call, and asks before dropping the draft', async () => {
    const { user, api } = await open('/groups?group=6', { api: server().on(createGroup, group(9, 'Porch')) });
    await user.click(await button('Add Sub-group'));
    await user.click(await person('p1'));
    await user.click(await button('Save'));
    await screen.findByText('Name is required');
    await user.type(screen.getByLabelText(/^Name/), 'Porch');
    await user.click(screen.getByRole('treeitem', { name: /Master/ }));
    await user.click((await question()).getByRole('button', { name: 'Cancel' }));
    await user.click(await button('Save'));
    await screen.findByText('Group successfully created');
    expect(api.requests(createGroup)).toMatchObject([
      { body: { Name: 'Porch', ParentGroupID: 6, CustomerProfileIds: ['p1'] } },
    ]);
  });

  it("lays the edit over a colleague's newer copy after a 409", async () => {
    const { user, api } = await open('/groups?group=6', {
      api: server().on(
        updateGroup,
        Response.json({ Message: 'Stale', Current: { Version: 2 } }, { status: 409 }),
      ),
    });
    await user.click(await button('Edit'));
    await user.type(screen.getByLabelText('Description'), 'Mine');
    await user.click(await person('p1'));
    api
      .on(listGroups, [group(6, 'Main House', { Version: 2 })])
      .on(getGroupMembers, { CustomerProfileIds: ['p2'], GroupIds: [], Version: 2 });
    await user.click(await button('Save'));
    await screen.findByText(/Someone else changed this group/);
    api.on(updateGroup, group(6, 'Main House'));
    await user.click(await button('Save'));
    await screen.findByText('Group successfully updated');
    expect(api.requests(updateGroup)[1].body).toMatchObject({
      Name: 'Main House',
      Description: 'Mine',
      CustomerProfileIds: ['p2', 'p1'],
      Version: 2,
    });
  });

  it('names the unsent events before it deletes a group that they reach', async () => {
    const api = server().on(deleteGroup, ({ query }) =>
      query.evenIfScheduled === 'true' ? undefined : refusal(409, '"Flu clinic" is still to be sent'),
    );
    const { user } = await open('/groups?group=6', { api });
    await user.click(await button('Delete'));
    await user.click((await question()).getByRole('button', { name: 'Delete' }));
    await screen.findByText('"Flu clinic" is still to be sent');
    await user.click(await button('Delete anyway'));
    expect(await screen.findByText('Group successfully deleted')).toBeInTheDocument();
  });
});

describe('the recipient picker', () => {
  async function openPicker(options, props = {}) {
    const onChange = jest.fn();
    function Owner() {
      const [value, setValue] = useState({ GroupIds: [], ProfileIds: [], IncludeFamilies: false });
      return (
        <RecipientPicker
          {...props}
          value={value}
          onChange={(next) => {
            setValue(next);
            onChange(next);
          }}
        />
      );
    }
    const page = await open('/elsewhere', {
      fills: [{ slot: 'header-action@1', Component: Owner }],
      ...options,
    });
    return { ...page, chosen: () => onChange.mock.lastCall[0] };
  }

  it('selects every match of a filter while it draws and loads few, and keeps earlier choices', async () => {
    const staff = idsUpTo(2500).slice(1);
    const api = server().on(listProfileIds, ({ query }) => (query.filterType === 'Staff' ? staff : ['p0']));
    const { user, chosen } = await openPicker({
      api,
      permissions: ['Calendar Announcement:Create', 'Groups:Read', 'Profiles:Read'],
    });
    expect(screen.getByText('No Groups selected')).toBeInTheDocument();
    expect(screen.getByText('No Profiles selected')).toBeInTheDocument();
    await user.click(await person('p0'));
    await user.click(await button('Filter'));
    await user.selectOptions(await screen.findByLabelText('Type'), 'Staff');
    await user.click(await button('Apply'));
    await user.click(await screen.findByLabelText('Select all 2,499'));
    await user.click(screen.getByLabelText(/and their families/));
    await user.click(await screen.findByLabelText('Remove Pat p1'));

    expect(chosen()).toEqual({ GroupIds: [], ProfileIds: ['p0', ...staff.slice(1)], IncludeFamilies: true });
    expect(document.querySelectorAll('[role=listitem]').length).toBeLessThan(100);
    expect(Math.max(...api.requests(getProfilesByIds).map(({ body }) => body.length))).toBe(50);
    expect(await screen.findByText('12 people in all')).toBeInTheDocument();
  });

  it("picks a category's groups, and offers no profiles when told so", async () => {
    const { user, chosen } = await openPicker(
      { features: ['caremerge-integration'] },
      { groupsOnly: true, error: 'Choose a group' },
    );
    await user.click(await screen.findByRole('treeitem', { name: 'Dining' }));
    expect(chosen().GroupIds).toEqual([5]);
    await user.click(await button('Remove Café'));
    expect(chosen().GroupIds).toEqual([]);
    expect(screen.getByText('Choose a group')).toBeInTheDocument();
    expect(screen.queryByLabelText('Search profiles')).toBeNull();
  });
});
