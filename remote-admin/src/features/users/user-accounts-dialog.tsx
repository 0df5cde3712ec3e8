import {
  addStaffToAccount,
  listStaff,
  listStaffAccounts,
  removeStaffFromAccount,
  type StaffAccount,
  type StaffUser,
} from '@hearthline/shared-api/administration';
import { useApi } from '@hearthline/shared-auth';
import { Button, type Column, DataTable, Dialog, StatusBadge } from '@hearthline/shared-ui';
import { Building2 } from 'lucide-react';
import { RowButton } from '../../lists/cells';
import { useAction } from '../../lists/use-action';
import { fullName } from '../../access-names';

export function UserAccountsDialog({ user, onClose }: { user: StaffUser; onClose: () => void }) {
  const { data, error, mutate } = useApi(listStaffAccounts, { params: { id: user.Id } });
  const perform = useAction(listStaffAccounts, listStaff);
  const name = fullName(user);

  const add = ({ Id, Name }: StaffAccount) =>
    perform({
      run: (send) => send(addStaffToAccount, { params: { id: user.Id, accountId: Id } }),
      done: `${name} is invited to ${Name}.`,
    });
  const remove = ({ Id, Name }: StaffAccount) =>
    perform({
      question: {
        title: `Remove ${name} from ${Name}`,
        message: 'They lose that account, and their permissions in it, at once.',
        confirmLabel: 'Remove',
        destructive: true,
      },
      run: (send) => send(removeStaffFromAccount, { params: { id: user.Id, accountId: Id } }),
      done: `${name} is removed from ${Name}.`,
    });

  const columns: Column<StaffAccount>[] = [
    { id: 'name', header: 'Account', cell: (account) => account.Name },
    {
      id: 'status',
      header: 'Status',
      cell: ({ IsMember }) => (
        <StatusBadge tone={IsMember ? 'success' : 'neutral'}>
          {IsMember ? 'Member' : 'Not a member'}
        </StatusBadge>
      ),
    },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (account) => (
        <RowButton
          label={account.IsMember ? 'Remove' : 'Invite'}
          subject={`${account.IsMember ? 'from' : 'to'} ${account.Name}`}
          onClick={() => (account.IsMember ? remove : add)(account)}
        />
      ),
    },
  ];

  return (
    <Dialog
      open
      onClose={onClose}
      title={`Other accounts of ${name}`}
      description="In another account they start with the permissions that they have here."
      footer={
        <Button variant="outline" onClick={onClose}>
          Done
        </Button>
      }
    >
      <DataTable
        label="Other accounts"
        columns={columns}
        rows={data}
        rowKey={(account) => account.Id}
        error={error}
        onRetry={() => mutate()}
        empty={{
          icon: Building2,
          title: 'You manage users in no other account',
          description: "Another account's Admin can invite the same address there.",
        }}
      />
    </Dialog>
  );
}
