import type { ImportProgress } from '@hearthline/shared-api/people';
import type { AccountTx } from '../../../core/database/database';
import { batchesOf } from '../../../core/paced';
import type { AuditActor } from '../../audit';
import { setArchived } from '../archive';
import { createGroups, insertMembers, raiseGroupVersions } from '../groups';
import { endsOf, type Link, writeLinks } from '../relationships';
import { STAGED_AT_ONCE } from '../staging/staged-change';
import { raiseVersions, writeProfiles } from '../stored-profile';
import type { ImportPlan } from './import-plan';

/** A membership or a link costs less than a profile. */
const PAIRS_AT_ONCE = 3 * STAGED_AT_ONCE;

type Rows = Pick<ImportPlan, 'profiles' | 'members' | 'links'>;
type Step = <Result>(work: (tx: AccountTx) => Promise<Result>) => Promise<Result>;

const countOf = ({ profiles, members, links }: Rows) => profiles.length + members.length + links.length;

/** The rows that involve a new profile or group, or else all the others. */
function rowsOf({ profiles, members, links, newIds }: ImportPlan, areNew: boolean): Rows {
  const hasNewEnd = (link: Link) => newIds.has(link.first_id) || newIds.has(link.second_id);
  return {
    profiles: profiles.filter(({ id }) => newIds.has(id) === areNew),
    members: members.filter((one) => (typeof one.group === 'string' || newIds.has(one.profileId)) === areNew),
    links: links.filter((link) => hasNewEnd(link) === areNew),
  };
}

export const isWorthStaging = (plan: ImportPlan) => countOf(rowsOf(plan, true)) > STAGED_AT_ONCE;

/** Writes a plan, in one transaction or with its additions staged ahead of that. */
export function createPlanWriter(
  plan: ImportPlan,
  actor: AuditActor,
  onProgress?: (progress: ImportProgress) => void,
) {
  const origin = { source: 'Import', by: actor.userName } as const;
  let Done = 0;
  let newGroups: Map<string, number> | undefined;
  const idOf = (group: number | string) => (typeof group === 'number' ? group : (newGroups?.get(group) ?? 0));

  async function write(step: Step, { profiles, members, links }: Rows, mode?: 'create') {
    async function save<Item>(
      items: Item[],
      size: number,
      saveBatch: (tx: AccountTx, batch: Item[]) => Promise<unknown>,
    ) {
      for (const batch of batchesOf(items, size)) {
        onProgress?.({ Step: 'Saving', Done, Total: countOf(plan) });
        await step((tx) => saveBatch(tx, batch));
        Done += batch.length;
      }
    }
    await save(profiles, STAGED_AT_ONCE, (tx, batch) => writeProfiles(tx, batch, origin, mode));
    newGroups ??= await step((tx) => createGroups(tx, plan.result.NewGroups));
    await save(members, PAIRS_AT_ONCE, (tx, batch) =>
      insertMembers(
        tx,
        batch.map(({ group, profileId }) => ({ groupId: idOf(group), profileId })),
      ),
    );
    await save(links, PAIRS_AT_ONCE, writeLinks);
  }

  let unwritten: Rows = plan;
  return {
    /** These change nothing that exists, so they can be hidden. */
    async stageAdditions(step: Step): Promise<void> {
      await write(step, rowsOf(plan, true), 'create');
      unwritten = rowsOf(plan, false);
    },
    async writeRest(tx: AccountTx): Promise<void> {
      const { profiles, archived, members, links } = plan;
      await write((work) => work(tx), unwritten);
      for (const reason of new Set(archived.map((one) => one.reason))) {
        const ids = archived.filter((one) => one.reason === reason).map(({ id }) => id);
        await setArchived(tx, actor, ids, reason);
      }
      await raiseGroupVersions(tx, [...new Set(members.map(({ group }) => idOf(group)))]);
      const written = new Set(profiles.map(({ id }) => id));
      await raiseVersions(
        tx,
        links.flatMap(endsOf).filter((id) => !written.has(id)),
      );
    },
  };
}
