import { gateProblems } from '@hearthline/platform/manifest';
import { API_VERSION } from '@hearthline/shared-api';
import { changesBetween, LEFT_OUT, RELEASE_CHANNELS, type Versions } from '@hearthline/shared-api/releases';
import { readArtifact } from './artifacts';
import { type Channel, findChannel, lockRegistry, moveChannel, readWithdrawals } from './channels';
import { type Lineups, valueFor, withVersions } from './lineups';
import type { Tx } from './tables';

const PRODUCT = { userName: 'Hearthline' };

export async function readBundledVersions(tx: Tx): Promise<Versions> {
  const rows = await tx.selectFrom('bundled_version').selectAll().execute();
  return Object.fromEntries(rows.map(({ name, version }) => [name, version]));
}

/** Puts the changed builds live, except where a team's own version is live and the gate still accepts it. */
async function upgradeChannel(
  tx: Tx,
  lineups: Lineups,
  channel: Channel,
  bundled: Versions,
  changed: string[],
) {
  const bundledOf = (name: string) => valueFor(bundled, name) ?? LEFT_OUT;
  const isWithdrawn = await readWithdrawals(tx);
  const notes = new Map<string, string>();
  let { versions } = channel;

  for (const name of changed) {
    const live = valueFor(versions, name);
    if (live && (await readArtifact(tx, { name, version: live })).origin === 'team') {
      notes.set(name, `Kept ${name} ${live}, which its team promoted.`);
    } else if (live && isWithdrawn({ name, version: bundledOf(name) })) {
      notes.set(name, `Kept ${name} ${live}, since the product's ${bundledOf(name)} has been withdrawn.`);
    } else {
      versions = withVersions(versions, { [name]: bundledOf(name) });
    }
  }

  // The product's own builds work together, so a problem is mended by replacing a build that is not the product's.
  for (;;) {
    const isNotBundled = (name: string) => valueFor(versions, name) !== bundledOf(name);
    const problems = gateProblems(await lineups.of(tx, versions), API_VERSION, false);
    const problem = problems.find(({ names }) => names.some(isNotBundled));
    const name = problem?.names.find(isNotBundled);
    if (!problem || name === undefined) break;
    const outcome =
      bundledOf(name) === LEFT_OUT ? 'was taken off' : `was replaced by the product's ${bundledOf(name)}`;
    notes.set(name, `${name} ${valueFor(versions, name)} ${outcome}: ${problem.message}`);
    versions = withVersions(versions, { [name]: bundledOf(name) });
  }

  await moveChannel(tx, PRODUCT, channel, { action: 'upgrade', versions, notes: [...notes.values()] });
}

/** Acts only on builds that differ from those of the last start, so that a restart never undoes a rollback. */
export async function upgrade(tx: Tx, lineups: Lineups, bundled: Versions): Promise<void> {
  await lockRegistry(tx);
  const changed = changesBetween(await readBundledVersions(tx), bundled).map(({ Name }) => Name);
  if (changed.length === 0) return;
  for (const name of RELEASE_CHANNELS) {
    const channel = (await findChannel(tx, name)) ?? { name, versions: {}, earlier: {} };
    await upgradeChannel(tx, lineups, channel, bundled, changed);
  }
  await tx.deleteFrom('bundled_version').execute();
  await tx
    .insertInto('bundled_version')
    .values(Object.entries(bundled).map(([name, version]) => ({ name, version })))
    .execute();
}
