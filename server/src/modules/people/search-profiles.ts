import { DEFAULT_USER_TYPE_LABELS, parsePhone } from '@hearthline/shared-api';
import type { ProfileFilter, ProfileQuery, ProfileSearchField } from '@hearthline/shared-api/people';
import { type RawBuilder, sql } from 'kysely';
import { allOf, anyOf } from '../../core/database/clauses';
import { readPage } from '../../core/database/read-rows';
import { notFound } from '../../core/http/refusal';
import { readAccount } from '../identity';
import { readCustomFieldNames } from './custom-values';
import { foldText } from '../../core/fold-text';
import { isInGroups, readGroups } from './groups';
import { ON_ROSTER } from './off-roster';
import { COLUMN_OF, type ProfileRow } from './profile-row';
import { HAS_PROBLEM } from './reach';
import { describeProfiles } from './read-profiles';
import type { AccountTx } from './tables';

const NAMES = ['first_name_folded', 'last_name_folded'];
const PHONES = ['mobile_phone', 'land_line'];

/** Where each kind of search looks: in folded names, in text as it was typed, in phone numbers. */
const SEARCHED: Record<ProfileSearchField, { names?: string[]; texts?: string[]; phones?: string[] }> = {
  All: {
    names: NAMES,
    texts: ['room', 'email', 'external_id', 'job_classification', 'staff_role'],
    phones: PHONES,
  },
  Name: { names: NAMES },
  FirstName: { names: ['first_name_folded'] },
  LastName: { names: ['last_name_folded'] },
  RoomNumber: { texts: ['room'] },
  Phone: { phones: PHONES },
  MobilePhone: { phones: ['mobile_phone'] },
  LandLine: { phones: ['land_line'] },
  Email: { texts: ['email'] },
  ExternalId: { texts: ['external_id'] },
  JobClassification: { texts: ['job_classification'] },
  Role: { texts: ['staff_role'] },
  CustomField: {},
};

/** The digits of a whole or partial phone number; empty when the text is not one. */
export function phoneDigits(text: string): string {
  if (!/^[\d\s()+./\p{Pd}\p{Cf}]+$/u.test(text)) return '';
  return parsePhone(text) ?? text.replace(/^\+1|^1(?=[\s(.-])|\D/g, '');
}

/** In lower case and without accents. */
export const plain = (text: RawBuilder<unknown>) =>
  sql`regexp_replace(normalize(lower(${text} collate "und-x-icu"), nfd), '[\\u0300-\\u036f]', '', 'g')`;

/** Every word must be found somewhere. `strpos` has no wildcards, so % and _ are only characters. */
function matches(field: ProfileSearchField, text: string, customIds: string[]): RawBuilder<boolean> {
  const { names = [], texts = [], phones = [] } = SEARCHED[field];
  const has = (column: string, part: string) => sql`strpos(${sql.ref(column)}, ${part}) > 0`;
  const typed = [
    ...texts.map((column) => sql.ref(column)),
    ...customIds.map((id) => sql`custom_fields ->> ${id}::text`),
  ];
  // A word has no space, so it cannot run from one field into the next.
  const allTyped = typed.length > 0 ? [plain(sql`concat_ws(' ', ${sql.join(typed)})`)] : [];
  const words = text.split(/\s+/).map((word) => {
    const folded = foldText(word);
    return anyOf([
      ...(folded ? names.map((column) => has(column, folded)) : []),
      ...allTyped.map((value) => sql`strpos(${value}, ${plain(sql`${word}::text`)}) > 0`),
    ]);
  });
  const digits = phoneDigits(text);
  // Somebody who types 101 means a room, though many phone numbers hold it.
  const isPhone = digits.length >= (field === 'All' && digits === text ? 4 : 1);
  return anyOf([allOf(words), ...(isPhone ? phones.map((column) => has(column, digits)) : [])]);
}

/** A condition on `profile`. */
export const matchesName = (text: string) => matches('Name', text, []);

async function typeLabel(tx: AccountTx) {
  const labels = { ...DEFAULT_USER_TYPE_LABELS, ...(await readAccount(tx)).type_labels };
  return sql`(${JSON.stringify(labels)}::text::jsonb ->> user_type) collate "und-x-icu"`;
}

async function ordering(tx: AccountTx, { sortField, sortDirection }: ProfileFilter) {
  const column = sql`coalesce(${sql.ref(COLUMN_OF[sortField])}::text, '')`;
  let own = [sql`${column} collate "und-x-icu"`];
  if (sortField === 'UserType') own = [await typeLabel(tx)];
  // Room 9 comes before room 10.
  if (sortField === 'RoomNumber')
    own = [sql`lower(substring(room from '^\\D*'))`, sql`substring(room from '\\d+')::numeric`, column];
  const direction = sortDirection === 'desc' ? sql`desc` : sql`asc`;
  return sql`${column} = '', ${sql.join(own.map((key) => sql`${key} ${direction}`))},
    last_name collate "und-x-icu", first_name collate "und-x-icu", id`;
}

async function statusCondition(tx: AccountTx, status: ProfileFilter['filterStatus']) {
  if (status === 'All') return sql`true`;
  if (status === 'Archived') return sql`archived_at is not null`;
  if (status === 'Current') return sql`archived_at is null`;
  const today = sql`(clock_now() at time zone ${(await readAccount(tx)).time_zone})::date`;
  return sql`archived_at is null and is_inactive
    and ${today} between coalesce(inactive_start, '-infinity') and coalesce(inactive_end, 'infinity')`;
}

async function searchedCustomIds(tx: AccountTx, { searchField, customFieldName }: ProfileFilter) {
  if (searchField !== 'CustomField' && searchField !== 'All') return [];
  const { fields, idOf } = await readCustomFieldNames(tx);
  return searchField === 'CustomField' && customFieldName
    ? [idOf(customFieldName)]
    : fields.map(({ Id }) => String(Id));
}

async function conditionOf(tx: AccountTx, filter: ProfileFilter): Promise<RawBuilder<boolean>> {
  const { filterType, filterGroup, filterReach, searchField, searchValue } = filter;
  const conditions = [ON_ROSTER, await statusCondition(tx, filter.filterStatus)];
  if (filterType !== 'All') conditions.push(sql`user_type = ${filterType}`);
  if (filterReach !== 'All')
    conditions.push(filterReach === 'Any' ? anyOf(Object.values(HAS_PROBLEM)) : HAS_PROBLEM[filterReach]);
  if (searchValue) conditions.push(matches(searchField, searchValue, await searchedCustomIds(tx, filter)));
  if (filterGroup) {
    const groups = await readGroups(tx);
    if (!groups.some(({ id }) => id === filterGroup)) throw notFound(`Group ${filterGroup}`);
    conditions.push(isInGroups(groups, [filterGroup]));
  }
  return allOf(conditions);
}

/** Every match, in order. */
async function matching(tx: AccountTx, filter: ProfileFilter) {
  const [condition, order] = [await conditionOf(tx, filter), await ordering(tx, filter)];
  return tx.selectFrom('profile').where(condition).orderBy(order);
}

export async function searchProfiles(tx: AccountTx, query: ProfileQuery) {
  const found = await matching(tx, query);
  const { rows, Pagination } = await readPage(found.selectAll(), query);
  return { Profiles: await describeProfiles(tx, rows), Pagination };
}

export async function searchProfileRows(tx: AccountTx, filter: ProfileFilter): Promise<ProfileRow[]> {
  const found = await matching(tx, filter);
  return found.selectAll().execute();
}

export async function searchProfileIds(tx: AccountTx, filter: ProfileFilter): Promise<string[]> {
  const found = await matching(tx, filter);
  return (await found.select('id').execute()).map(({ id }) => id);
}
