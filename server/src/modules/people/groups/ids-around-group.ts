import { type Rights, whatIsMissing } from '@hearthline/shared-api';
import { GROUP_TYPE, SEE_GROUPS } from '@hearthline/shared-api/people';
import { forbidden, notFound } from '../../../core/http/refusal';
import { isRecipient } from '../contacts';
import { readGroups } from '../groups';
import type { AccountTx } from '../tables';

/** A group's members and, unless it is a built-in one such as Seniors, their relatives. */
export async function idsAroundGroup(tx: AccountTx, reader: Rights, groupId: number): Promise<Set<string>> {
  if (whatIsMissing(SEE_GROUPS, reader, []))
    throw forbidden('Filtering by a group needs the right to see groups.');
  const groups = await readGroups(tx);
  const group = groups.find(({ id }) => id === groupId);
  if (!group) throw notFound(`Group ${groupId}`);
  const includesFamilies = group.group_type !== GROUP_TYPE.builtIn;
  const members = await tx
    .selectFrom('profile')
    .select('id')
    .where(isRecipient(groups, { groupIds: [groupId], profileIds: [], includesFamilies }))
    .execute();
  return new Set(members.map(({ id }) => id));
}
