import * as calls from '@hearthline/shared-api/administration';
import { screen, waitFor } from '@testing-library/react';
import { bodies, joy, pageOf, stale, withStaff } from '../../testing/answers';
import { box, button, confirmation } from '../../testing/controls';
import { renderRoute, TABS } from '../../testing/render-route';

const path = `${TABS}/permissions?user=7`;

test('a manager can tick only what they hold, and is asked before a draft is lost', async () => {
  const permissions = [
    'Users:Read',
    'Users:Update',
    'Calendar:Read',
    'Inbox:Create',
    'Inbox:Read',
    'Inbox:Update',
  ];
  const { user, address } = await renderRoute(path, {
    api: withStaff(joy, { ...joy, Id: 8, FirstName: 'Al' }),
    permissions,
  });
  await user.click(await screen.findByText('Front desk'));
  expect(box('Inbox: Update')).toBeChecked();
  expect(box('Inbox: Delete')).toBeDisabled();
  expect(box(/^Admin/)).toBeDisabled();
  expect(screen.getByText('Nurse')).toBeDisabled();

  await user.selectOptions(box('User'), '8');
  await user.click(await button('Abandon changes', await confirmation()));
  await waitFor(() => expect(address()).toContain('user=8'));
  await waitFor(() => expect(box('Inbox: Update')).not.toBeChecked());
});

test("someone else's change is kept beside the user's own", async () => {
  const theirs = { ...joy, Permissions: ['Groups:Read'], Version: 4 };
  const api = withStaff(joy);
  api.on(calls.setStaffRights, ({ body }) => {
    api.on(calls.listStaff, { Users: [theirs], Pagination: pageOf([theirs]) });
    return body.Version === 4 ? theirs : stale(theirs);
  });
  const { user } = await renderRoute(path, { api });
  await user.click(await screen.findByLabelText('Inbox: Read'));
  await user.click(screen.getByText('Save'));
  await screen.findByText(/someone else made a change first/);
  await user.click(screen.getByText('Save'));
  await screen.findByText('The permissions of Joy Lee are saved.');
  expect(bodies(api, calls.setStaffRights)[1].Permissions).toEqual(['Inbox:Read', 'Groups:Read']);
});

test('Read comes with Update, and stays while it is needed', async () => {
  const { user } = await renderRoute(path, { api: withStaff(joy) });
  await user.click(await screen.findByLabelText('Library: Update'));
  expect(box('Library: Read')).toBeChecked();
  expect(box('Library: Read')).toBeDisabled();
  await user.click(box('Library: Update'));
  expect(box('Library: Read')).toBeEnabled();
});
