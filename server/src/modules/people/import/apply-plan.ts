import type { ImportProgress } from '@hearthline/shared-api';
import type { AccountTx } from '../../../core/database/database';
import { batchesOf } from '../../../core/paced';
import type { AuditActor } from '../../audit';
import { setArchived } from '../archive';
import { addMembers, createGroups } from '../groups';
import { endsOf, writeLinks } from '../relationships';
import { raiseVersions, writeProfiles } from '../stored-profile';
import type { ImportPlan } from './import-plan';

const BATCH = 500;

export async function applyPlan(
  tx: AccountTx,
  { profiles, archived, members, links, result }: ImportPlan,
  actor: AuditActor,
  onProgress?: (progress: ImportProgress) => void,
): Promise<void> {
  const Total = profiles.length + members.length + links.length;
  let Done = 0;
  async function save<Item>(items: Item[], write: (batch: Item[]) => Promise<void>) {
    for (const batch of batchesOf(items, BATCH)) {
      onProgress?.({ Step: 'Saving', Done, Total });
      await write(batch);
      Done += batch.length;
    }
  }

  await save(profiles, (batch) => writeProfiles(tx, batch, { source: 'Import', by: actor.userName }));
  for (const reason of new Set(archived.map((one) => one.reason))) {
    const ids = archived.filter((one) => one.reason === reason).map(({ id }) => id);
    await setArchived(tx, actor, ids, reason);
  }
  const newGroups = await createGroups(tx, result.NewGroups);
  const idOf = (group: number | string) => (typeof group === 'number' ? group : (newGroups.get(group) ?? 0));
  const memberships = members.map(({ group, profileId }) => ({ groupId: idOf(group), profileId }));
  await save(memberships, (batch) => addMembers(tx, batch));
  await save(links, (batch) => writeLinks(tx, batch));
  const written = new Set(profiles.map(({ id }) => id));
  const changedFromOtherSide = links.flatMap(endsOf).filter((id) => !written.has(id));
  await raiseVersions(tx, changedFromOtherSide);
}
