import {
  endRollout,
  LEFT_OUT,
  type MoveResult,
  promoteArtifact,
  RELEASE_CHANNELS,
  type ReleaseChannel,
  rollBackArtifact,
  withdrawArtifact,
} from '@hearthline/shared-api/releases';
import { Field, Select, type Send, Text } from '@hearthline/shared-ui';
import { useState } from 'react';
import { ActionDialog, type ActionProps } from './action-dialog';
import { CHANNEL_LABELS, labelOf, liveOn, type NamedVersion, rolloutOf } from './registry-facts';
import { RolloutDialog } from './rollout-dialog';

export type ReleaseAction =
  | { kind: 'promote' | 'roll-out' | 'end-rollout' | 'withdraw'; target: NamedVersion }
  | { kind: 'roll-back'; target: NamedVersion; channel: ReleaseChannel };

const WHEN = 'People get the change at their next page load. Open tabs keep working.';

/** From the server's answer, since someone else may have moved the channel meanwhile. */
function outcomeOf({ Changes: [change], EndedRollout }: MoveResult, name: string, channel: ReleaseChannel) {
  if (change) return change.To ? `${name} ${change.To} is live on ${channel}.` : `${name} is off ${channel}.`;
  return EndedRollout
    ? `The rollout of ${name} ${EndedRollout} has ended.`
    : 'That version was live already.';
}

function PromoteDialog({ target: { Name, Version }, status, onClose }: ActionProps) {
  const isLiveOn = (one: ReleaseChannel) => liveOn(status, one, Name)?.Version === Version;
  const [channel, setChannel] = useState<ReleaseChannel>(isLiveOn('production') ? 'staging' : 'production');
  const live = liveOn(status, channel, Name);
  const rollout = channel === 'production' ? rolloutOf(status, Name) : undefined;
  const promote = (send: Send) => send(promoteArtifact, { params: { channel }, body: { Name, Version } });
  return (
    <ActionDialog
      title={`Promote ${Name} ${Version}`}
      confirmLabel="Promote"
      disabled={isLiveOn(channel)}
      run={async (send) => outcomeOf(await promote(send), Name, channel)}
      onClose={onClose}
    >
      <Field.Root>
        <Field.Label>Channel</Field.Label>
        <Select
          options={RELEASE_CHANNELS.map((value) => ({ value, label: CHANNEL_LABELS[value] }))}
          value={channel}
          onChange={({ target }) => setChannel(target.value as ReleaseChannel)}
        />
      </Field.Root>
      {isLiveOn(channel) ? (
        <Text>This version is live on {channel} already.</Text>
      ) : (
        <Text>
          {Name} {Version} {live ? `replaces ${live.Version} on` : 'is added to'} {channel}, if it fits the
          rest of what is live there. {channel === 'production' ? WHEN : 'Production stays as it is.'}
          {rollout && ` This ends the rollout of ${rollout.Version}.`}
        </Text>
      )}
    </ActionDialog>
  );
}

function RollBackDialog({ target, channel, status, onClose }: ActionProps & { channel: ReleaseChannel }) {
  const { Name } = target;
  const live = liveOn(status, channel, Name);
  const rollout = channel === 'production' ? rolloutOf(status, Name) : undefined;
  const rollBack = (send: Send) => send(rollBackArtifact, { params: { channel }, body: { Name } });

  function effect() {
    if (rollout) return `This ends the rollout of ${labelOf(rollout)}. The live version stays.`;
    if (!live?.RollsBackTo) return `${Name} has no earlier version on ${channel}.`;
    if (live.RollsBackTo === LEFT_OUT)
      return `${labelOf(live)} has no earlier version, so its pages are taken off ${channel}.`;
    return `${Name} goes from ${live.Version} back to ${live.RollsBackTo} on ${channel}.`;
  }

  return (
    <ActionDialog
      title={`Roll back ${Name}`}
      confirmLabel="Roll back"
      disabled={!rollout && !live?.RollsBackTo}
      run={async (send) => outcomeOf(await rollBack(send), Name, channel)}
      onClose={onClose}
    >
      <Text>
        {effect()} {channel === 'production' && WHEN}
      </Text>
    </ActionDialog>
  );
}

function EndRolloutDialog({ target, status, onClose }: ActionProps) {
  const live = liveOn(status, 'production', target.Name);
  async function run(send: Send) {
    await send(endRollout, { params: { name: target.Name } });
    return `The rollout of ${labelOf(target)} has ended.`;
  }
  return (
    <ActionDialog
      title={`End the rollout of ${target.Name}`}
      confirmLabel="End rollout"
      run={run}
      onClose={onClose}
    >
      <Text>
        The accounts that have {labelOf(target)} {live ? `go back to ${live.Version}` : 'lose its pages'}.{' '}
        {WHEN}
      </Text>
    </ActionDialog>
  );
}

function WithdrawDialog({ target, onClose }: ActionProps) {
  async function run(send: Send) {
    await send(withdrawArtifact, { params: { name: target.Name, version: target.Version } });
    return `${labelOf(target)} is withdrawn.`;
  }
  return (
    <ActionDialog
      title={`Withdraw ${labelOf(target)}`}
      confirmLabel="Withdraw"
      destructive
      run={run}
      onClose={onClose}
    >
      <Text>
        Nobody will be able to promote or pin this version, and no browser will fall back to it. Tabs that
        have it open keep working. This cannot be undone.
      </Text>
    </ActionDialog>
  );
}

const DIALOGS = {
  promote: PromoteDialog,
  'roll-out': RolloutDialog,
  'end-rollout': EndRolloutDialog,
  withdraw: WithdrawDialog,
};

export function ReleaseActionDialog({
  action,
  ...rest
}: Omit<ActionProps, 'target'> & { action: ReleaseAction }) {
  if (action.kind === 'roll-back')
    return <RollBackDialog target={action.target} channel={action.channel} {...rest} />;
  const Chosen = DIALOGS[action.kind];
  return <Chosen target={action.target} {...rest} />;
}
