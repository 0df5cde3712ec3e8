import type { RegistryStatus, ReleaseChannel, Rollout } from '@hearthline/shared-api/releases';

export interface NamedVersion {
  Name: string;
  Version: string;
}

export const CHANNEL_LABELS: Record<ReleaseChannel, string> = {
  production: 'Production',
  staging: 'Staging',
};

export const labelOf = ({ Name, Version }: NamedVersion) => `${Name} ${Version}`;

export const countOf = (count: number, noun: string) =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export function liveOn(status: RegistryStatus, channel: ReleaseChannel, name: string) {
  return status.Channels.find(({ Name }) => Name === channel)?.Live.find(({ Name }) => Name === name);
}

export function rolloutOf(status: RegistryStatus, name: string) {
  return status.Rollouts.find(({ Name }) => Name === name);
}

export function artifactOf(status: RegistryStatus | undefined, { Name, Version }: NamedVersion) {
  return status?.Artifacts.find((one) => one.Name === Name && one.Version === Version);
}

/** "Maple Court and 10% of all accounts". */
export function audienceOf({ Accounts, Percent }: Pick<Rollout, 'Accounts' | 'Percent'>): string {
  const parts = [
    ...Accounts.map(({ Name }) => Name),
    ...(Percent > 0 ? [`${Percent}% of all accounts`] : []),
  ];
  return new Intl.ListFormat('en-US').format(parts);
}
