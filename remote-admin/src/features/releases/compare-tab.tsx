import {
  changesBetween,
  type ChannelMove,
  listChannelMoves,
  type VersionChange,
} from '@hearthline/shared-api/releases';
import { useApi } from '@hearthline/shared-auth';
import { type Column, DataTable, Field, Select, useUrlState } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Equal } from 'lucide-react';
import { CHANNEL_LABELS } from './registry-facts';

const WHOLE_HISTORY = { query: { perpage: 100_000 } };

const COLUMNS: Column<VersionChange>[] = [
  { id: 'name', header: 'Name', cell: (row) => row.Name },
  { id: 'from', header: 'From', cell: (row) => row.From ?? 'Not included' },
  { id: 'to', header: 'To', cell: (row) => row.To ?? 'Not included' },
];

export function CompareTab() {
  const [params, change] = useUrlState();
  const { formatDateTime } = useAccountTime();
  const { data, error, mutate } = useApi(listChannelMoves, WHOLE_HISTORY);
  const moves = data?.Moves ?? [];

  // At first it shows the last change to production.
  const [latest, previous = latest] = moves.filter(({ Channel }) => Channel === 'production');
  const chosen = (key: string) => moves.find(({ Id }) => String(Id) === params.get(key));
  const [from, to] = [chosen('from') ?? previous, chosen('to') ?? latest];

  const options = moves.map((move) => {
    const isLive = move === moves.find(({ Channel }) => Channel === move.Channel);
    const when = isLive ? 'live now' : formatDateTime(move.At);
    return { value: String(move.Id), label: `${CHANNEL_LABELS[move.Channel]}, ${when} (${move.ReleaseId})` };
  });
  const choice = (key: string, label: string, move?: ChannelMove) => (
    <Field.Root flex="1 1 16rem">
      <Field.Label>{label}</Field.Label>
      <Select
        options={options}
        value={move?.Id ?? ''}
        onChange={({ target }) => change({ [key]: target.value })}
      />
    </Field.Root>
  );

  return (
    <DataTable
      label="Differences"
      columns={COLUMNS}
      rows={data && changesBetween(from?.Versions ?? {}, to?.Versions ?? {})}
      rowKey={(row) => row.Name}
      error={error}
      onRetry={mutate}
      empty={{
        icon: Equal,
        title: 'No differences',
        description: 'These two releases hold the same versions.',
      }}
      toolbar={
        <>
          {choice('from', 'From release', from)}
          {choice('to', 'To release', to)}
        </>
      }
    />
  );
}
