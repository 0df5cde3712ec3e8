import { createHash } from 'node:crypto';
import type { Rollout } from '@hearthline/shared-api/releases';
import { badRequest, conflict, notFound } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { lockRegistry, readChannel } from './channels';
import { assertAccepted, type Lineups, valueFor } from './lineups';
import type { Tx, Build } from './tables';

/** An account's place from 0 to 99 depends on the remote's name alone, so raising the percentage only adds accounts. */
export function isInRollout(
  rollout: { name: string; account_ids: number[]; percent: number },
  accountId: number,
): boolean {
  const place = createHash('sha256').update(`${rollout.name}:${accountId}`).digest().readUInt32BE() % 100;
  return rollout.account_ids.includes(accountId) || place < rollout.percent;
}

export function listAccounts(tx: Tx): Promise<Rollout['Accounts']> {
  return tx
    .selectFrom('published.account')
    .select(['id as Id', 'name as Name'])
    .orderBy('name')
    .orderBy('id')
    .execute();
}

export async function listRollouts(tx: Tx): Promise<Rollout[]> {
  const accounts = await listAccounts(tx);
  const rollouts = await tx.selectFrom('rollout').selectAll().orderBy('name').execute();
  return rollouts.map((rollout) => ({
    Name: rollout.name,
    Version: rollout.version,
    Accounts: accounts.filter(({ Id }) => rollout.account_ids.includes(Id)),
    Percent: rollout.percent,
    StartedAt: rollout.started_at.toISOString(),
    StartedBy: rollout.started_by,
  }));
}

function accountIdOf(accounts: Rollout['Accounts'], given: string | number): number {
  const wanted = String(given).trim().toLowerCase();
  const byId = accounts.filter(({ Id }) => String(Id) === wanted);
  const [match, rival] =
    byId.length > 0 ? byId : accounts.filter(({ Name }) => Name.toLowerCase() === wanted);
  if (!match) throw notFound(`The account "${given}"`);
  if (rival)
    throw badRequest(
      `Several accounts are called "${given}". Give its id, such as ${match.Id} or ${rival.Id}.`,
    );
  return match.Id;
}

interface Audience {
  Accounts: (string | number)[];
  Percent: number;
}

export async function rollOut(
  tx: Tx,
  lineups: Lineups,
  actor: AuditActor,
  build: Build,
  { Accounts, Percent }: Audience,
): Promise<Rollout> {
  if (Accounts.length === 0 && Percent === 0)
    throw badRequest('A rollout needs accounts, or a percentage above 0.');
  await lockRegistry(tx);
  const { name, version } = build;
  const { versions } = await readChannel(tx, 'production');
  if (valueFor(versions, name) === version)
    throw conflict(`${name} ${version} is already live for every account.`);
  await assertAccepted(tx, lineups, versions, build);

  const accounts = await listAccounts(tx);
  const audience = { account_ids: Accounts.map((given) => accountIdOf(accounts, given)), percent: Percent };
  const rollout = { version, ...audience, started_at: tx.now, started_by: actor.userName };
  await tx
    .insertInto('rollout')
    .values({ name, ...rollout })
    .onConflict((clash) => clash.column('name').doUpdateSet(rollout))
    .execute();
  const entry = { action: 'rollout.started', subject: `${name}@${version}`, details: audience };
  await recordAudit(tx, actor, entry);
  return (await listRollouts(tx)).find(({ Name }) => Name === name) as Rollout;
}

/** Resolves with the version that was being rolled out, or with null. */
export async function removeRollout(tx: Tx, actor: AuditActor, name: string): Promise<string | null> {
  const ended = await tx
    .deleteFrom('rollout')
    .where('name', '=', name)
    .returning('version')
    .executeTakeFirst();
  if (ended) await recordAudit(tx, actor, { action: 'rollout.ended', subject: `${name}@${ended.version}` });
  return ended?.version ?? null;
}
