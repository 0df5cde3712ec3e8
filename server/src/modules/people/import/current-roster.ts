import { COMPLIANCE_DATES } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { batchesOf, eachPaced } from '../../../core/paced';
import { listCustomFields, readAccount } from '../../identity';
import { isBuiltIn, isReadonly, readGroups } from '../groups';
import { ON_ROSTER, selectRoster } from '../off-roster';
import { readProfileRows } from '../read-profiles';
import { readStops } from '../stops';
import { toStoredProfile } from '../stored-profile';
import type { AccountWords } from './columns';
import type { CurrentRoster } from './import-plan';
import type { AccountTx } from '../tables';

/** Runs one step of the reading: in a short transaction of its own, or in one that is open. */
export type InAccount = <Result>(work: (tx: AccountTx) => Promise<Result>) => Promise<Result>;

export async function readAccountWords(tx: AccountTx, mayAddCustomFields: boolean): Promise<AccountWords> {
  const { type_labels, compliance_labels, life_date_labels } = await readAccount(tx);
  return {
    types: type_labels,
    dates: {
      LifeDate1: life_date_labels[0],
      LifeDate2: life_date_labels[1],
      ...Object.fromEntries(COMPLIANCE_DATES.map((field, at) => [field, compliance_labels[at]])),
    },
    customFields: await listCustomFields(tx),
    mayAddCustomFields,
  };
}

export async function readCurrentRoster(inAccount: InAccount): Promise<CurrentRoster> {
  const current: CurrentRoster = await inAccount(async (tx) => ({
    profiles: [],
    archived: new Map(),
    groups: (await readGroups(tx)).map((group) => ({
      id: group.id,
      name: group.name,
      isBuiltIn: isBuiltIn(group),
      isReadOnly: isReadonly(group),
    })),
    stopped: new Set((await readStops(tx)).keys()),
    members: await tx.selectFrom('group_member').select(['group_id', 'profile_id']).execute(),
    links: await tx.selectFrom('relationship').select(['first_id', 'second_id', 'name']).execute(),
  }));
  const ids = await inAccount((tx) => selectRoster(tx).select('id').orderBy('id').execute());
  for (const batch of batchesOf(
    ids.map(({ id }) => id),
    500,
  )) {
    await eachPaced(await inAccount((tx) => readProfileRows(tx, batch)), (row) => {
      current.profiles.push(toStoredProfile(row));
      if (row.archive_reason) current.archived.set(row.id, row.archive_reason);
    });
  }
  return current;
}

/** Differs after any change that could outdate a plan. */
export async function readFingerprint(tx: AccountTx): Promise<string> {
  const sumOf = (table: string, text: string, condition = sql<boolean>`true`) =>
    sql`(select coalesce(sum(hashtextextended(${sql.raw(text)}, 0)), 0) from ${sql.table(table)} where ${condition})`;
  const { rows } = await sql<{ print: string }>`select concat_ws(' ',
    ${sumOf('profile', "concat(id, ' ', version, archive_reason, opted_out)", ON_ROSTER)},
    ${sumOf('profile_group', 'profile_group::text')},
    ${sumOf('group_member', "concat(group_id, ' ', profile_id)")},
    ${sumOf('relationship', '(first_id, second_id, name)::text')}
  ) as print`.execute(tx);
  return rows[0]?.print ?? '';
}
