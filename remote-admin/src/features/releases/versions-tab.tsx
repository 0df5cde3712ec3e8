import { paginate } from '@hearthline/shared-api';
import {
  type PublishedArtifact,
  type RegistryStatus,
  RELEASE_CHANNELS,
} from '@hearthline/shared-api/releases';
import {
  type Column,
  DataTable,
  Flex,
  Paginator,
  Select,
  StatusBadge,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { Detail, RowButton, WhenAndWho } from '../../lists/cells';
import { Failures } from './failures';
import type { RegistryTabProps } from './live-tab';
import { CHANNEL_LABELS, labelOf, liveOn, rolloutOf } from './registry-facts';

const PER_PAGE = 20;

function standingOf(status: RegistryStatus | undefined, { Name, Version }: PublishedArtifact) {
  return {
    channels: RELEASE_CHANNELS.filter(
      (channel) => status && liveOn(status, channel, Name)?.Version === Version,
    ),
    isRollingOut: status !== undefined && rolloutOf(status, Name)?.Version === Version,
  };
}

function Standing({ status, artifact }: RegistryTabProps & { artifact: PublishedArtifact }) {
  const { channels, isRollingOut } = standingOf(status, artifact);
  if (artifact.IsWithdrawn) return <StatusBadge tone="neutral">Withdrawn</StatusBadge>;
  if (channels.length === 0 && !isRollingOut) return <Text color="fg.muted">Not live</Text>;
  return (
    <Flex gap="1" wrap="wrap">
      {channels.map((channel) => (
        <StatusBadge key={channel} tone="success">
          {CHANNEL_LABELS[channel]}
        </StatusBadge>
      ))}
      {isRollingOut && <StatusBadge tone="info">Rolling out</StatusBadge>}
    </Flex>
  );
}

function Actions({ status, onAction, artifact: target }: RegistryTabProps & { artifact: PublishedArtifact }) {
  const { channels, isRollingOut } = standingOf(status, target);
  const offers = [
    { kind: 'promote', label: 'Promote', isOffered: channels.length < RELEASE_CHANNELS.length },
    { kind: 'roll-out', label: 'Roll out', isOffered: !channels.includes('production') },
    { kind: 'withdraw', label: 'Withdraw', isOffered: channels.length === 0 && !isRollingOut },
  ] as const;
  return (
    <Flex gap="2" wrap={{ base: 'wrap', xl: 'nowrap' }} justify={{ md: 'end' }}>
      {offers
        .filter(({ isOffered }) => isOffered)
        .map(({ kind, label }) => (
          <RowButton
            key={kind}
            label={label}
            subject={labelOf(target)}
            onClick={() => onAction?.({ kind, target })}
          />
        ))}
    </Flex>
  );
}

export function VersionsTab({ status, onAction }: RegistryTabProps) {
  const [params, change] = useUrlState();
  const names = [...new Set(status?.Artifacts.map(({ Name }) => Name))].sort();
  const name = names.find((one) => one === params.get('name')) ?? '';
  const matches = status?.Artifacts.filter(({ Name }) => !name || Name === name);
  const total = matches?.length ?? 0;
  const page = Math.max(
    1,
    Math.min(Math.trunc(Number(params.get('page'))) || 1, Math.ceil(total / PER_PAGE)),
  );

  const columns: Column<PublishedArtifact>[] = [
    {
      id: 'version',
      header: 'Version',
      cell: (row) => (
        <>
          {labelOf(row)}
          <Detail>
            {row.Origin === 'bundled' ? 'Bundled' : 'A team’s'},{' '}
            {Math.ceil(row.Bytes / 1000).toLocaleString('en-US')} kB
          </Detail>
        </>
      ),
    },
    { id: 'status', header: 'Status', cell: (row) => <Standing status={status} artifact={row} /> },
    {
      id: 'published',
      header: 'Published',
      cell: (row) => <WhenAndWho at={row.PublishedAt} by={row.PublishedBy} />,
    },
    { id: 'failures', header: 'Failures', cell: (row) => <Failures artifact={row} /> },
  ];
  if (onAction)
    columns.push({
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (row) =>
        !row.IsWithdrawn &&
        standingOf(status, row).channels.length < RELEASE_CHANNELS.length && (
          <Actions status={status} onAction={onAction} artifact={row} />
        ),
    });

  return (
    <DataTable
      label="Published versions"
      columns={columns}
      rows={matches?.slice((page - 1) * PER_PAGE, page * PER_PAGE)}
      rowKey={labelOf}
      toolbar={
        <Select
          aria-label="Name"
          width={{ base: 'full', md: '56' }}
          options={[{ value: '', label: 'Host and all remotes' }, ...names]}
          value={name}
          onChange={({ target }) => change({ name: target.value, page: null })}
        />
      }
      footer={
        <Paginator
          pagination={paginate({ page, perpage: PER_PAGE }, total)}
          onPage={(next) => change({ page: next })}
        />
      }
    />
  );
}
