import { listPublishTokens, type PublishToken, revokePublishToken } from '@hearthline/shared-api/releases';
import { useApi } from '@hearthline/shared-auth';
import { Button, type Column, DataTable, type Send, StatusBadge, Text } from '@hearthline/shared-ui';
import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { RowButton, WhenAndWho } from '../../lists/cells';
import { ActionDialog } from './action-dialog';
import { NewTokenDialog } from './new-token-dialog';

function RevokeDialog({ token, onClose }: { token: PublishToken; onClose: () => void }) {
  async function run(send: Send) {
    await send(revokePublishToken, { params: { id: token.Id } });
    return `${token.Label} is revoked.`;
  }
  return (
    <ActionDialog title="Revoke this token" confirmLabel="Revoke" destructive run={run} onClose={onClose}>
      <Text>
        “{token.Label}” stops working at once. The versions of {token.Name} that it published stay as they
        are. This cannot be undone.
      </Text>
    </ActionDialog>
  );
}

export function TokensTab() {
  const { data, error, mutate } = useApi(listPublishTokens, {});
  const [isIssuing, setIssuing] = useState(false);
  const [revoking, setRevoking] = useState<PublishToken>();

  const columns: Column<PublishToken>[] = [
    { id: 'label', header: 'Label', cell: (row) => row.Label },
    { id: 'name', header: 'Remote', cell: (row) => row.Name },
    { id: 'created', header: 'Issued', cell: (row) => <WhenAndWho at={row.CreatedAt} by={row.CreatedBy} /> },
    {
      id: 'used',
      header: 'Last used',
      cell: (row) => (row.LastUsedAt ? <WhenAndWho at={row.LastUsedAt} /> : 'Never'),
    },
    {
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (row) =>
        row.RevokedAt ? (
          <StatusBadge tone="neutral">Revoked</StatusBadge>
        ) : (
          <RowButton label="Revoke" subject={row.Label} onClick={() => setRevoking(row)} />
        ),
    },
  ];

  return (
    <>
      <DataTable
        label="Publish tokens"
        columns={columns}
        rows={data}
        rowKey={(row) => row.Id}
        error={error}
        onRetry={mutate}
        empty={{ icon: KeyRound, title: 'No tokens yet', description: 'Issue one for each team’s pipeline.' }}
        toolbar={
          <>
            <Text flex="1 1 16rem" textStyle="sm" color="fg.muted">
              A token lets a team publish and release one remote, and nothing else.
            </Text>
            <Button colorPalette="brand" onClick={() => setIssuing(true)}>
              <Plus aria-hidden /> New token
            </Button>
          </>
        }
      />
      {isIssuing && <NewTokenDialog onClose={() => setIssuing(false)} />}
      {revoking && <RevokeDialog token={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}
