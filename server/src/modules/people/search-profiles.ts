import {
  DEFAULT_USER_TYPE_LABELS,
  paginate,
  parsePhone,
  type ProfileQuery,
  type ProfileSearchField,
} from '@hearthline/shared-api';
import { sql, type RawBuilder } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { foldText } from './fold-text';
import { countProfiles, isInGroups, readGroups } from './groups';
import { describeProfiles } from './read-profiles';
import { COLUMN_OF } from './stored-profile';

const NAMES = ['first_name_folded', 'last_name_folded'];
const PHONES = ['mobile_phone', 'land_line'];

/** Where each kind of search looks: in folded names, in text as it was typed, in phone numbers. */
const SEARCHED: Record<ProfileSearchField, { names?: string[]; texts?: string[]; phones?: string[] }> = {
  All: { names: NAMES, texts: ['room', 'email', 'external_id'], phones: PHONES },
  Name: { names: NAMES },
  FirstName: { names: ['first_name_folded'] },
  LastName: { names: ['last_name_folded'] },
  RoomNumber: { texts: ['room'] },
  Phone: { phones: PHONES },
  MobilePhone: { phones: ['mobile_phone'] },
  LandLine: { phones: ['land_line'] },
  Email: { texts: ['email'] },
  ExternalId: { texts: ['external_id'] },
};

const anyOf = (conditions: RawBuilder<unknown>[]) =>
  sql<boolean>`(${sql.join([sql`false`, ...conditions], sql` or `)})`;
const allOf = (conditions: RawBuilder<unknown>[]) =>
  sql<boolean>`(${sql.join([sql`true`, ...conditions], sql` and `)})`;

/** The digits of a whole or partial phone number; empty when the text is not one. */
function phoneDigits(text: string): string {
  if (!/^[\d\s()+./\p{Pd}\p{Cf}]+$/u.test(text)) return '';
  return parsePhone(text) ?? text.replace(/^\+1|^1(?=[\s(.-])|\D/g, '');
}

/** Every word must be found somewhere. `strpos` has no wildcards, so % and _ are only characters. */
function matches(field: ProfileSearchField, text: string): RawBuilder<boolean> {
  const { names = [], texts = [], phones = [] } = SEARCHED[field];
  const has = (column: string, part: string) => sql`strpos(${sql.ref(column)}, ${part}) > 0`;
  const words = text.split(/\s+/).map((word) => {
    const folded = foldText(word);
    return anyOf([
      ...(folded ? names.map((column) => has(column, folded)) : []),
      ...texts.map(
        (column) => sql`strpos(lower(${sql.ref(column)} collate "und-x-icu"), ${word.toLowerCase()}) > 0`,
      ),
    ]);
  });
  const digits = phoneDigits(text);
  // Somebody who types 101 means a room, though many phone numbers hold it.
  const isPhone = digits.length >= (field === 'All' && digits === text ? 4 : 1);
  return anyOf([allOf(words), ...(isPhone ? phones.map((column) => has(column, digits)) : [])]);
}

function ordering({ sortField, sortDirection }: ProfileQuery) {
  const column = sql.ref(COLUMN_OF[sortField]);
  const keys = {
    UserType: [sql`replace(user_type, 'Member', ${DEFAULT_USER_TYPE_LABELS.Member})`],
    // Room 9 comes before room 10.
    RoomNumber: [sql`lower(substring(room from '^\\D*'))`, sql`substring(room from '\\d+')::numeric`, column],
  };
  const own =
    sortField === 'UserType' || sortField === 'RoomNumber'
      ? keys[sortField]
      : [sql`${column} collate "und-x-icu"`];
  const direction = sortDirection === 'desc' ? sql`desc` : sql`asc`;
  return sql`${column} = '', ${sql.join(own.map((key) => sql`${key} ${direction}`))},
    last_name collate "und-x-icu", first_name collate "und-x-icu", id`;
}

export async function searchProfiles(tx: AccountTx, query: ProfileQuery) {
  const conditions = [];
  if (query.filterType !== 'All') conditions.push(sql`user_type = ${query.filterType}`);
  if (query.searchValue) conditions.push(matches(query.searchField, query.searchValue));
  if (query.filterGroup) {
    const groups = await readGroups(tx);
    if (!groups.some(({ id }) => id === query.filterGroup)) throw notFound(`Group ${query.filterGroup}`);
    conditions.push(isInGroups(groups, [query.filterGroup]));
  }
  const condition = allOf(conditions);
  const rows = await tx
    .selectFrom('profile')
    .selectAll()
    .where(condition)
    .orderBy(ordering(query))
    .limit(query.perpage)
    .offset((query.page - 1) * query.perpage)
    .execute();
  return {
    Profiles: await describeProfiles(tx, rows),
    Pagination: paginate(query, await countProfiles(tx, condition)),
  };
}
