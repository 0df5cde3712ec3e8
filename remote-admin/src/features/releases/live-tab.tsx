import {
  type LiveArtifact,
  type RegistryStatus,
  RELEASE_CHANNELS,
  type ReleaseChannel,
  type Rollout,
} from '@hearthline/shared-api/releases';
import { Box, type Column, DataTable, Flex, Heading, Stack, Text } from '@hearthline/shared-ui';
import { Detail, RowButton, WhenAndWho } from '../../lists/cells';
import { Failures } from './failures';
import { artifactOf, audienceOf, CHANNEL_LABELS, labelOf } from './registry-facts';
import type { ReleaseAction } from './release-action';

export interface RegistryTabProps {
  status?: RegistryStatus;
  /** Absent for someone who may only look. */
  onAction?: (action: ReleaseAction) => void;
}

const AUDIENCES: Record<ReleaseChannel, string> = {
  production: 'What everyone gets.',
  staging: 'For QA to pin and try first.',
};

function TableTitle({ title, children }: { title: string; children: string }) {
  return (
    <Box>
      <Heading as="h2" size="md">
        {title}
      </Heading>
      <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
        {children}
      </Text>
    </Box>
  );
}

function Source({ live: { Origin, Version, BundledVersion } }: { live: LiveArtifact }) {
  return (
    <>
      {Origin === 'bundled' ? 'Bundled with the product' : 'Published by a team'}
      {BundledVersion && BundledVersion !== Version && (
        <Detail>The product’s {BundledVersion} is held back</Detail>
      )}
    </>
  );
}

function ChannelTable({ channel, status, onAction }: RegistryTabProps & { channel: ReleaseChannel }) {
  const release = status?.Channels.find(({ Name }) => Name === channel);
  const columns: Column<LiveArtifact>[] = [
    { id: 'name', header: 'Name', width: '16%', cell: (row) => row.Name },
    { id: 'version', header: 'Version', width: '22%', cell: (row) => row.Version },
    { id: 'source', header: 'Source', width: '28%', cell: (row) => <Source live={row} /> },
    {
      id: 'failures',
      header: 'Failures',
      cell: (row) => <Failures artifact={artifactOf(status, row)} />,
    },
  ];
  if (onAction)
    columns.push({
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (target) =>
        target.RollsBackTo && (
          <RowButton
            label="Roll back"
            subject={`${target.Name} on ${channel}`}
            my={{ md: '-1.5' }}
            onClick={() => onAction({ kind: 'roll-back', target, channel })}
          />
        ),
    });
  return (
    <DataTable
      label={`Live on ${channel}`}
      columns={columns}
      rows={status && (release?.Live ?? [])}
      rowKey={(row) => row.Name}
      empty={{ title: 'Nothing is live here', description: 'Promote a version from the Versions tab.' }}
      toolbar={
        <TableTitle title={CHANNEL_LABELS[channel]}>
          {AUDIENCES[channel] + (release ? ` Release ${release.ReleaseId}.` : '')}
        </TableTitle>
      }
    />
  );
}

function RolloutTable({ status, onAction }: RegistryTabProps) {
  const columns: Column<Rollout>[] = [
    { id: 'version', header: 'Version', cell: labelOf },
    { id: 'audience', header: 'Given to', cell: audienceOf },
    { id: 'started', header: 'Started', cell: (row) => <WhenAndWho at={row.StartedAt} by={row.StartedBy} /> },
    {
      id: 'failures',
      header: 'Failures',
      cell: (row) => <Failures artifact={artifactOf(status, row)} />,
    },
  ];
  if (onAction)
    columns.push({
      id: 'actions',
      header: 'Actions',
      align: 'end',
      cell: (target) => (
        <Flex gap="2" wrap="wrap" justify={{ md: 'end' }}>
          <RowButton
            label="Change"
            subject={`rollout of ${target.Name}`}
            onClick={() => onAction({ kind: 'roll-out', target })}
          />
          <RowButton
            label="Promote"
            subject={labelOf(target)}
            onClick={() => onAction({ kind: 'promote', target })}
          />
          <RowButton
            label="End"
            subject={`rollout of ${target.Name}`}
            onClick={() => onAction({ kind: 'end-rollout', target })}
          />
        </Flex>
      ),
    });
  return (
    <DataTable
      label="Rollouts"
      columns={columns}
      rows={status?.Rollouts}
      rowKey={(row) => row.Name}
      toolbar={
        <TableTitle title="Rollouts">What some accounts get in place of production’s version.</TableTitle>
      }
    />
  );
}

export function LiveTab(props: RegistryTabProps) {
  return (
    <Stack gap="5">
      {Boolean(props.status?.Rollouts.length) && <RolloutTable {...props} />}
      {RELEASE_CHANNELS.map((channel) => (
        <ChannelTable key={channel} channel={channel} {...props} />
      ))}
    </Stack>
  );
}
