import {
  type ChannelMove,
  LEFT_OUT,
  type RegistryStatus,
  type Versions,
} from '@hearthline/shared-api/releases';

export interface WholeRelease {
  value: string;
  label: string;
  pins: Versions;
}

const versionsOf = (live: { Name: string; Version: string }[]): Versions =>
  Object.fromEntries(live.map(({ Name, Version }) => [Name, Version]));

/** Each channel, then each past release, as the pins that run exactly it. */
export function wholeReleases({ Channels, Rollouts }: RegistryStatus, moves: ChannelMove[]): WholeRelease[] {
  const production = Channels.find(({ Name }) => Name === 'production')?.Live ?? [];
  const leftOut = Object.fromEntries([...production, ...Rollouts].map(({ Name }) => [Name, LEFT_OUT]));
  const channels = Channels.map(({ Name, Live }) => ({
    value: Name,
    label: `The ${Name} channel, as it is now`,
    pins: { ...leftOut, ...versionsOf(Live) },
  }));

  const seen = new Set(Channels.map(({ ReleaseId }) => ReleaseId));
  const past = moves
    .filter(({ ReleaseId }) => !seen.has(ReleaseId) && seen.add(ReleaseId))
    .map(({ ReleaseId, Channel, At, Versions }) => ({
      value: ReleaseId,
      label: `Release ${ReleaseId}, on ${Channel} ${new Date(At).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}`,
      pins: { ...leftOut, ...Versions },
    }));
  return [...channels, ...past];
}

/** The host first, then the remotes. */
export function namesIn({ Artifacts }: RegistryStatus): string[] {
  return [...new Set(['host', ...Artifacts.map(({ Name }) => Name).sort()])];
}

/** A withdrawn version is listed only while it is the choice, as it may be in a past release. */
export function versionOptions({ Artifacts, Channels }: RegistryStatus, name: string, chosen?: string) {
  const versions = Artifacts.filter(
    ({ Name, Version, IsWithdrawn }) => Name === name && (!IsWithdrawn || Version === chosen),
  ).map(({ Version, IsWithdrawn }) => {
    const liveOn = Channels.filter(({ Live }) => versionsOf(Live)[name] === Version).map(({ Name }) => Name);
    const note = IsWithdrawn ? 'withdrawn' : liveOn.join(', ');
    return { value: Version, label: note ? `${Version} (${note})` : Version };
  });
  return [
    { value: '', label: 'Not pinned' },
    ...versions,
    ...(name === 'host' ? [] : [{ value: LEFT_OUT, label: 'Left out' }]),
  ];
}
