import { listStaff, STAFF_STATUSES, type StaffUser } from '@hearthline/shared-api/administration';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  Paginator,
  SearchInput,
  Select,
  StatusBadge,
  useUrlState,
} from '@hearthline/shared-ui';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { Detail, WhenAndWho } from '../../lists/cells';
import { describeAccess, fullName, rightsOf } from '../../access-names';
import { EditUserDialog } from './edit-user-dialog';
import { InviteDialog } from './invite-dialog';
import { MailOutcomes } from './mail-outcomes';
import { UserAccountsDialog } from './user-accounts-dialog';
import { UserMenu } from './user-menu';

const TONES = { Active: 'success', Invited: 'info', Disabled: 'neutral' } as const;
const STATUSES = [{ value: '', label: 'Any status' }, ...STAFF_STATUSES];

const whileMailWaits = (list?: { Users: StaffUser[] }) =>
  list?.Users.some(({ Mails }) => Mails.some(({ Status }) => Status === 'Queued')) ? 10_000 : 0;

const FACTS: Column<StaffUser>[] = [
  {
    id: 'name',
    header: 'Name',
    cell: (user) => (
      <>
        {fullName(user)}
        {user.IsSelf && ' (you)'}
        <Detail>{user.Email}</Detail>
      </>
    ),
  },
  {
    id: 'status',
    header: 'Status',
    cell: (user) => (
      <>
        <StatusBadge tone={TONES[user.Status]}>{user.Status}</StatusBadge>
        {user.MustChangePassword && <Detail>Must change password</Detail>}
        <MailOutcomes user={user} />
      </>
    ),
  },
  { id: 'access', header: 'Access', cell: (user) => describeAccess(rightsOf(user)) },
  {
    id: 'mfa',
    header: 'MFA',
    cell: ({ HasMfa, RequiresMfa, AccountRequiresMfa }) => (
      <>
        {HasMfa ? 'Set up' : 'Not set up'}
        {(RequiresMfa || AccountRequiresMfa) && (
          <Detail>{RequiresMfa ? 'Required' : 'Required of everyone'}</Detail>
        )}
      </>
    ),
  },
  {
    id: 'seen',
    header: 'Last login',
    cell: ({ LastSignInAt }) => (LastSignInAt ? <WhenAndWho at={LastSignInAt} /> : 'Never'),
  },
];

export default function UsersTab() {
  const [params, setParams] = useUrlState();
  const query = {
    search: params.get('search') ?? '',
    status: STAFF_STATUSES.find((status) => status === params.get('status')),
    page: Math.max(1, Math.trunc(Number(params.get('page'))) || 1),
  };
  const { data, error, mutate } = useApi(
    listStaff,
    { query },
    { keepPreviousData: true, refreshInterval: whileMailWaits },
  );
  const mayInvite = usePermission('Users:Create');
  const [open, setOpen] = useState<{ dialog: 'invite' | 'edit' | 'accounts'; user?: StaffUser }>();
  const user = data?.Users.find(({ Id }) => Id === open?.user?.Id) ?? open?.user;
  const close = () => setOpen(undefined);

  const actions: Column<StaffUser> = {
    id: 'actions',
    header: 'Actions',
    align: 'end',
    cell: (user) => <UserMenu user={user} onOpen={(dialog) => setOpen({ dialog, user })} />,
  };

  return (
    <>
      <DataTable
        label="Users"
        columns={[...FACTS, actions]}
        rows={error ? undefined : data?.Users}
        rowKey={({ Id }) => Id}
        error={error}
        onRetry={() => mutate()}
        empty={{
          description: 'No user matches the search and status.',
          action: (
            <Button variant="outline" onClick={() => setParams({ search: null, status: null, page: null })}>
              Clear filters
            </Button>
          ),
        }}
        toolbar={
          <>
            <SearchInput
              label="Search users"
              value={query.search}
              onChange={(search) => setParams({ search, page: null })}
            />
            <Select
              aria-label="Status"
              width="9rem"
              options={STATUSES}
              value={query.status ?? ''}
              onChange={({ target }) => setParams({ status: target.value, page: null })}
            />
            {mayInvite && (
              <Button colorPalette="brand" ms="auto" onClick={() => setOpen({ dialog: 'invite' })}>
                <UserPlus aria-hidden /> Invite user
              </Button>
            )}
          </>
        }
        footer={data && <Paginator pagination={data.Pagination} onPage={(page) => setParams({ page })} />}
      />
      {open?.dialog === 'invite' && <InviteDialog onClose={close} />}
      {open?.dialog === 'edit' && user && <EditUserDialog user={user} onClose={close} />}
      {open?.dialog === 'accounts' && user && <UserAccountsDialog user={user} onClose={close} />}
    </>
  );
}
