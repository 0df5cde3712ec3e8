import { paginate } from '@hearthline/shared-api';
import {
  type Profile,
  ProfileFilter,
  ProfileInput,
  type TenantProfileQuery,
} from '@hearthline/shared-api/people';
import * as v from 'valibot';
import { withinAccount } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { conflict, notFound } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { readAccount, readSisterRights } from '../../identity';
import { readCustomFieldNames } from '../custom-values';
import { describeProfiles, readProfile, readProfileRows } from '../read-profiles';
import { addProfiles } from '../save-profiles';
import { searchProfileRows } from '../search-profiles';
import { assertSyncIsOn } from './sync-is-on';
import type { AccountTx, Tx } from '../tables';

async function inSource<Result>(
  tx: Tx,
  actor: Actor,
  accountId: number,
  work: (source: AccountTx) => Promise<Result>,
) {
  const sisters = await readSisterRights(tx, actor, ['Profiles:Read']);
  const source = sisters.find((one) => one.accountId === accountId);
  if (!source) throw notFound(`Account ${accountId}`);
  await withinAccount(tx, actor, assertSyncIsOn);
  return withinAccount(tx, source, work);
}

/** A copy keeps its id, which is how two accounts are known to share a person. */
export async function searchTenantProfiles(
  tx: Tx,
  actor: Actor,
  accountId: number,
  query: TenantProfileQuery,
) {
  const { userFilterType: filterType, excludeUserFilterType, searchValue, page, perpage } = query;
  const own = query.excludeSharedProfiles
    ? await withinAccount(tx, actor, (here) => here.selectFrom('profile').select('id').execute())
    : [];
  const held = new Set(own.map(({ id }) => id));
  return inSource(tx, actor, accountId, async (source) => {
    const found = await searchProfileRows(source, v.parse(ProfileFilter, { filterType, searchValue }));
    const rows = found.filter(
      ({ id, user_type }) => user_type !== 'Member' && user_type !== excludeUserFilterType && !held.has(id),
    );
    const shown = await describeProfiles(source, rows.slice((page - 1) * perpage, page * perpage));
    return {
      // They would name the other account's residents.
      Profiles: shown.map((profile) => ({ ...profile, RelatedProfiles: [], Groups: [] })),
      Pagination: paginate(query, rows.length),
    };
  });
}

export async function copyProfile(tx: Tx, actor: Actor, accountId: number, id: string): Promise<Profile> {
  const target = await withinAccount(tx, actor, readAccount);
  const { original, from } = await inSource(tx, actor, accountId, async (source) => {
    const original = await readProfile(source, id);
    if (original.UserType === 'Member' || original.ArchiveReason) throw notFound('The profile');
    const details = { name: `${original.FirstName} ${original.LastName}`, to: target.name };
    await recordAudit(source, actor, { action: 'profile.copied', subject: id, details });
    return { original, from: (await readAccount(source)).name };
  });

  return withinAccount(tx, actor, async (own) => {
    if ((await readProfileRows(own, [id])).length > 0)
      throw conflict(`${original.FirstName} ${original.LastName} has a profile in this account already.`);
    const { fields } = await readCustomFieldNames(own);
    const copy = v.parse(ProfileInput, {
      ...original,
      // Whoever has told one community to stop texting is not opted in to the next.
      SMSOptIn: original.SMSOptIn && !original.Reach.StoppedAt && !original.Reach.MayHaveOptedOut,
      ExternalId: '',
      Groups: [],
      RelatedProfiles: [],
      CustomFields: Object.fromEntries(
        Object.entries(original.CustomFields).filter(([name]) =>
          fields.some(({ FieldName }) => FieldName === name),
        ),
      ),
    });
    await addProfiles(own, actor, [copy], { source: 'Copy', by: `${actor.userName}, from ${from}` });
    return readProfile(own, id);
  });
}
