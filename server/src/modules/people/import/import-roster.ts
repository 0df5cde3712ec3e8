import { hasPermission, type ImportResult, type UserType } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { addMembers, createGroups, isBuiltIn, readGroups } from '../groups';
import { writeLinks } from '../relationships';
import { lockRoster, raiseVersions, toStoredProfile, writeProfiles } from '../stored-profile';
import type { CurrentRoster, ImportPlan } from './import-plan';
import { planImport } from './plan-import';
import { readRoster } from './read-roster';

const dayIn = (timeZone: string, moment: Date) => new Intl.DateTimeFormat('sv', { timeZone }).format(moment);

export function importRoster(
  { database, clock }: Context,
  actor: Actor,
  file: Buffer,
  { dryRun, defaultType }: { dryRun: boolean; defaultType?: UserType },
): Promise<ImportResult> {
  const roster = readRoster(file, { today: dayIn(actor.timeZone, clock.now()), defaultType });
  return database.asAccount(actor.accountId, async (tx) => {
    await lockRoster(tx);
    const plan = planImport(roster, await readCurrentRoster(tx));
    assertPermitted(actor, plan.result);
    if (dryRun) return plan.result;

    await applyPlan(tx, plan, actor.userName);
    const { Created, Updated, Unchanged, Refused, NewGroups } = plan.result;
    await recordAudit(tx, actor, {
      action: 'profile.imported',
      details: {
        created: Created,
        updated: Updated,
        unchanged: Unchanged,
        refused: Refused,
        newGroups: NewGroups,
      },
    });
    return plan.result;
  });
}

/** Imports a file that the product brings itself, such as the demo's. */
export async function addRoster(tx: AccountTx, file: Buffer): Promise<ImportResult> {
  await lockRoster(tx);
  const plan = planImport(readRoster(file, { today: dayIn('UTC', tx.now) }), await readCurrentRoster(tx));
  await applyPlan(tx, plan, 'Hearthline');
  return plan.result;
}

/** An import is no way round the permissions that the same work needs by hand. */
function assertPermitted(actor: Actor, { Updated, Unchanged, NewGroups }: ImportResult): void {
  const needs = [
    [Updated + Unchanged, 'Profiles:Read', 'names people who already have a profile'],
    [Updated, 'Profiles:Update', 'changes existing profiles'],
    [NewGroups.length, 'Groups:Create', 'creates groups'],
  ] as const;
  for (const [count, permission, what] of needs) {
    if (count > 0 && !hasPermission(actor, permission)) {
      throw forbidden(`This file ${what}, which needs the permission ${permission}.`);
    }
  }
}

async function readCurrentRoster(tx: AccountTx): Promise<CurrentRoster> {
  const groups = await readGroups(tx);
  return {
    profiles: (await tx.selectFrom('profile').selectAll().orderBy('id').execute()).map(toStoredProfile),
    groups: groups.map((group) => ({ id: group.id, name: group.name, isBuiltIn: isBuiltIn(group) })),
    members: await tx
      .selectFrom('group_member')
      .select(['group_id', 'profile_id'])
      .where(sql<boolean>`group_id = any(${groups.map(({ id }) => id)}::integer[])`)
      .execute(),
    links: await tx.selectFrom('relationship').select(['first_id', 'second_id', 'name']).execute(),
  };
}

async function applyPlan(
  tx: AccountTx,
  { profiles, members, links, result }: ImportPlan,
  by: string,
): Promise<void> {
  await writeProfiles(tx, profiles, { source: 'Import', by });
  const newGroups = await createGroups(tx, result.NewGroups);
  const idOf = (group: number | string) => (typeof group === 'number' ? group : (newGroups.get(group) ?? 0));
  await addMembers(
    tx,
    members.map(({ group, profileId }) => ({ groupId: idOf(group), profileId })),
  );
  await writeLinks(tx, links);
  const written = new Set(profiles.map(({ id }) => id));
  await raiseVersions(
    tx,
    links.flatMap((link) => [link.first_id, link.second_id]).filter((id) => !written.has(id)),
  );
}
