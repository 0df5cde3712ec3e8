import { formatPhone } from '@hearthline/shared-api';
import { getInstallation, type Installation, joinAccount } from '@hearthline/shared-api/administration';
import { listOwnAccounts } from '@hearthline/shared-api/identity';
import { type Column, HStack, StatusBadge } from '@hearthline/shared-ui';
import { House } from 'lucide-react';
import { useState } from 'react';
import { Detail, RowButton } from '../../lists/cells';
import { useAction } from '../../lists/use-action';
import { EditAccountDialog, NewAccountDialog } from './account-dialogs';
import { InstallationList } from './installation-list';

type Account = Installation['Accounts'][number];

export function AccountsTab({ installation }: { installation?: Installation }) {
  const perform = useAction(getInstallation, listOwnAccounts);
  const [open, setOpen] = useState<number | 'new'>();
  const { Accounts, Organizations = [], PhoneNumbers = [] } = installation ?? {};
  const edited = Accounts?.find(({ Id }) => Id === open);
  const dialog = { organizations: Organizations, onClose: () => setOpen(undefined) };

  const join = ({ Id, Name }: Account) =>
    perform({
      question: {
        title: `Join ${Name}`,
        message: 'You become one of its users and can switch to it. Its audit log records this.',
        confirmLabel: 'Join',
      },
      run: (send) => send(joinAccount, { params: { id: Id } }),
      done: `${Name} is now in your account switcher.`,
    });

  const columns: Column<Account>[] = [
    {
      id: 'name',
      header: 'Name',
      cell: ({ Name, IconUsersOnly }) => (
        <>
          {Name}
          {IconUsersOnly && <Detail>Users are managed elsewhere</Detail>}
        </>
      ),
    },
    {
      id: 'organization',
      header: 'Organization',
      cell: (account) => Organizations.find(({ Id }) => Id === account.OrganizationId)?.Name ?? 'None',
    },
    { id: 'zone', header: 'Time zone', cell: ({ TimeZone }) => TimeZone.replaceAll('_', ' ') },
    {
      id: 'line',
      header: 'Main line',
      cell: ({ Id }) => {
        const line = PhoneNumbers.find(({ AccountId, Purpose }) => AccountId === Id && Purpose === 'account');
        return line ? formatPhone(line.Number) : <StatusBadge tone="warning">No number</StatusBadge>;
      },
    },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (account) => (
        <HStack gap="1.5" justify={{ md: 'flex-end' }}>
          {!account.IsMember && (
            <RowButton label="Join" subject={account.Name} onClick={() => join(account)} />
          )}
          <RowButton label="Edit" subject={account.Name} onClick={() => setOpen(account.Id)} />
        </HStack>
      ),
    },
  ];

  return (
    <>
      <InstallationList
        label="Accounts"
        purpose="An account is one community, with its own people, messages and users."
        icon={House}
        columns={columns}
        rows={Accounts}
        rowKey={({ Id }) => Id}
        addLabel="New account"
        onAdd={() => setOpen('new')}
      />
      {open === 'new' && <NewAccountDialog {...dialog} />}
      {edited && <EditAccountDialog account={edited} {...dialog} />}
    </>
  );
}
