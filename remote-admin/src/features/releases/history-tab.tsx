import {
  type ChannelMove,
  listChannelMoves,
  RELEASE_CHANNELS,
  type VersionChange,
} from '@hearthline/shared-api/releases';
import { useApi } from '@hearthline/shared-auth';
import { type Column, DataTable, Paginator, Select, useUrlState } from '@hearthline/shared-ui';
import { Detail, WhenAndWho } from '../../lists/cells';
import { CHANNEL_LABELS } from './registry-facts';

const ACTIONS = { promote: 'Promotion', rollback: 'Rollback', upgrade: 'Product upgrade' };

function describe({ Name, From, To }: VersionChange): string {
  if (!From) return `${Name} ${To} added`;
  return To ? `${Name} ${From} → ${To}` : `${Name} ${From} removed`;
}

const COLUMNS: Column<ChannelMove>[] = [
  { id: 'when', header: 'When and who', cell: (row) => <WhenAndWho at={row.At} by={row.By} /> },
  { id: 'channel', header: 'Channel', cell: (row) => CHANNEL_LABELS[row.Channel] },
  { id: 'action', header: 'Action', cell: (row) => ACTIONS[row.Action] },
  {
    id: 'changes',
    header: 'Changes',
    width: '40%',
    cell: (row) => (
      <>
        <ul>
          {row.Changes.map((change) => (
            <li key={change.Name}>{describe(change)}</li>
          ))}
        </ul>
        {row.Notes.map((note) => (
          <Detail key={note}>{note}</Detail>
        ))}
      </>
    ),
  },
  { id: 'release', header: 'Release', cell: (row) => row.ReleaseId },
];

export function HistoryTab() {
  const [params, change] = useUrlState();
  const channel = RELEASE_CHANNELS.find((one) => one === params.get('channel'));
  const page = Math.max(1, Math.trunc(Number(params.get('page'))) || 1);
  const { data, error, mutate } = useApi(listChannelMoves, { query: { channel, page } });
  return (
    <DataTable
      label="History"
      columns={COLUMNS}
      rows={data?.Moves}
      rowKey={(row) => row.Id}
      error={error}
      onRetry={mutate}
      empty={{ description: 'Each promotion, rollback and upgrade is listed here.' }}
      toolbar={
        <Select
          aria-label="Channel"
          width={{ base: 'full', md: '56' }}
          options={[
            { value: '', label: 'Both channels' },
            ...RELEASE_CHANNELS.map((value) => ({ value, label: CHANNEL_LABELS[value] })),
          ]}
          value={channel ?? ''}
          onChange={({ target }) => change({ channel: target.value, page: null })}
        />
      }
      footer={data && <Paginator pagination={data.Pagination} onPage={(next) => change({ page: next })} />}
    />
  );
}
