import { API_KEY_SCOPES, type ApiKey, listApiKeys, revokeApiKey } from '@hearthline/shared-api/identity';
import { useApi } from '@hearthline/shared-auth';
import { Button, type Column, DataTable, StatusBadge, Text } from '@hearthline/shared-ui';
import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { RowButton, WhenAndWho } from '../../lists/cells';
import { useAction } from '../../lists/use-action';
import { NewKeyDialog } from './new-key-dialog';

export default function ApiKeysTab() {
  const { data, error, mutate } = useApi(listApiKeys, {});
  const perform = useAction(listApiKeys);
  const [isIssuing, setIssuing] = useState(false);

  const revoke = ({ Id, Name }: ApiKey) =>
    perform({
      question: {
        title: 'Revoke this key',
        message: `Whatever uses “${Name}” stops working at once. This cannot be undone.`,
        confirmLabel: 'Revoke',
        destructive: true,
      },
      run: (send) => send(revokeApiKey, { params: { id: Id } }),
      done: `${Name} is revoked.`,
    });

  const columns: Column<ApiKey>[] = [
    { id: 'name', header: 'Name', cell: (key) => key.Name },
    {
      id: 'scopes',
      header: 'May',
      cell: (key) => key.Scopes.map((scope) => API_KEY_SCOPES[scope]?.label ?? scope).join('; '),
    },
    { id: 'created', header: 'Issued', cell: (key) => <WhenAndWho at={key.CreatedAt} by={key.CreatedBy} /> },
    {
      id: 'used',
      header: 'Last used',
      cell: (key) => (key.LastUsedAt ? <WhenAndWho at={key.LastUsedAt} /> : 'Never'),
    },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (key) =>
        key.RevokedAt ? (
          <StatusBadge tone="neutral">Revoked</StatusBadge>
        ) : (
          <RowButton label="Revoke" subject={key.Name} onClick={() => revoke(key)} />
        ),
    },
  ];

  return (
    <>
      <DataTable
        label="API keys"
        columns={columns}
        rows={data}
        rowKey={(key) => key.Id}
        error={error}
        onRetry={() => mutate()}
        empty={{
          icon: KeyRound,
          title: 'No API keys yet',
          description: 'Issue one for each program that needs it.',
        }}
        toolbar={
          <>
            <Text flex="1 1 16rem" textStyle="sm" color="fg.muted">
              A key lets another program, such as your care system, work in this account.
            </Text>
            <Button colorPalette="brand" onClick={() => setIssuing(true)}>
              <Plus aria-hidden /> New API key
            </Button>
          </>
        }
      />
      {isIssuing && <NewKeyDialog onClose={() => setIssuing(false)} />}
    </>
  );
}
