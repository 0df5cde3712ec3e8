import {
  getRegistryStatus,
  type LiveArtifact,
  type PublishedArtifact,
  type Rollout,
} from '@hearthline/shared-api/releases';
import { connect } from '../portal';
import { findProject } from '../project';
import type { Outcome, Terminal } from '../terminal';

export function describeAudience({ Accounts, Percent }: Rollout): string {
  const parts = [...Accounts.map((account) => account.Name), ...(Percent ? [`${Percent}% of accounts`] : [])];
  return new Intl.ListFormat('en').format(parts) || 'no account';
}

function section(title: string, rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    `  ${row.map((cell, at) => cell.padEnd(widthOf(at))).join('  ')}`.trimEnd(),
  );
  return rows.length > 0 ? [[title, ...lines].join('\n')] : [];
}

function originOf({ Origin, BundledVersion }: LiveArtifact): string {
  if (Origin === 'bundled') return 'bundled';
  return BundledVersion ? `team's own, in place of the bundled ${BundledVersion}` : "team's own";
}

const versionRow = (one: PublishedArtifact) => [
  one.Version,
  one.PublishedAt.slice(0, 10),
  one.Origin === 'bundled' ? 'bundled' : one.PublishedBy,
  one.IsWithdrawn ? 'withdrawn' : '',
  one.LoadFailures > 0 ? `load failures: ${one.LoadFailures}, fallbacks: ${one.Fallbacks}` : '',
];

/** Everything that is live, and the published versions of the remote at hand. */
export async function status({ cwd, env }: Terminal, options: { name?: string }): Promise<Outcome> {
  const name = options.name ?? findProject(cwd)?.name;
  const { Channels, Rollouts, Artifacts } = await connect(env)(getRegistryStatus, {});
  const versions = Artifacts.filter((one) => !name || one.Name === name);

  const text = [
    ...Channels.flatMap(({ Name, ReleaseId, Live }) =>
      section(
        `${Name} (release ${ReleaseId})`,
        Live.map((one) => [one.Name, one.Version, originOf(one)]),
      ),
    ),
    ...section(
      'Rollouts',
      Rollouts.map((one) => [one.Name, one.Version, describeAudience(one)]),
    ),
    ...(name
      ? section(`Versions of ${name}`, versions.length ? versions.map(versionRow) : [['none published']])
      : []),
  ].join('\n\n');

  const liveEntry = (one: LiveArtifact) => [
    one.Name,
    {
      version: one.Version,
      origin: one.Origin,
      bundledVersion: one.BundledVersion,
      rollsBackTo: one.RollsBackTo,
    },
  ];
  const data = {
    channels: Object.fromEntries(
      Channels.map((one) => [
        one.Name,
        { releaseId: one.ReleaseId, live: Object.fromEntries(one.Live.map(liveEntry)) },
      ]),
    ),
    rollouts: Rollouts.map((one) => ({
      name: one.Name,
      version: one.Version,
      accounts: one.Accounts.map((account) => account.Name),
      percent: one.Percent,
    })),
    versions: versions.map((one) => ({
      name: one.Name,
      version: one.Version,
      origin: one.Origin,
      publishedAt: one.PublishedAt,
      publishedBy: one.PublishedBy,
      isWithdrawn: one.IsWithdrawn,
      loadFailures: one.LoadFailures,
      fallbacks: one.Fallbacks,
    })),
  };
  return { text, data };
}
