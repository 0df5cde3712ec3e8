import { DEFAULT_USER_TYPE_LABELS, formatPhone, type SearchResults } from '@hearthline/shared-api';
import { ARCHIVE_REASON_LABELS } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { allOf, anyOf } from '../../core/database/clauses';
import { foldText } from '../../core/fold-text';
import { readAccount } from '../identity';
import { ON_ROSTER, selectRoster } from './off-roster';
import { phoneDigits } from './search-profiles';
import type { AccountTx } from './tables';

/** How many results a source of the search gives. It reads one more, to know of the rest. */
export const MOST_RESULTS = 8;

export const searchResults = (found: SearchResults['Results']): SearchResults => ({
  Results: found.slice(0, MOST_RESULTS),
  HasMore: found.length > MOST_RESULTS,
});

export const detailOf = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');

/** The digits of a phone number or of a part of one. Fewer than four mean a room. */
export function soughtDigits(text: string): string {
  const digits = phoneDigits(
    text
      .normalize('NFKC')
      .replace(/^tel:\s*|\s*(x|ext\.?|extension)\s*\d+$/gi, '')
      // No area code starts with 1, and the last seven digits do not either.
      .replace(/^1(?=\d{6,})/, ''),
  );
  return digits.length >= 4 ? digits : '';
}

/** A condition on `profile`. */
export const hasDigits = (digits: string) =>
  anyOf(
    digits ? ['mobile_phone', 'land_line'].map((one) => sql`strpos(${sql.ref(one)}, ${digits}) > 0`) : [],
  );

const ROOM_WORD = /^(?:(?:room|rm|apartment|apt|unit|suite)(?![a-z])\.?\s*#?|#)\s*(?=\S)/i;
const ROOM = sql`lower(translate(room, ' -#.', ''))`;
const foldRoom = (text: string) => text.toLowerCase().replace(/[\s\p{Pd}#.]/gu, '');

/** Who matches, and how well: 0 is best. It reads no text through a regular expression, which is slow on a large roster. */
function matching(text: string) {
  const words = text
    .split(/[\s,]+/)
    .map(foldText)
    .filter(Boolean);
  const room = foldRoom(text.replace(ROOM_WORD, ''));
  const everyWord = (test: (column: string, word: string) => ReturnType<typeof sql>) =>
    words.length === 0
      ? sql`false`
      : allOf(words.map((word) => anyOf([test('first_name_folded', word), test('last_name_folded', word)])));

  const conditions = [
    everyWord((column, word) => sql`strpos(${sql.ref(column)}, ${word}) > 0`),
    hasDigits(soughtDigits(text)),
    ...(room ? [sql`(room <> '' and strpos(${ROOM}, ${room}) > 0)`] : []),
    ...(/[@.]/.test(text) ? [sql`starts_with(email_folded, lower(${text}))`] : []),
  ];
  const rank = sql`case
    when room <> '' and ${ROOM} in (${room}, ${foldRoom(text)}) then 0
    when ${everyWord((column, word) => sql`${sql.ref(column)} = ${word}`)} then 1
    when ${everyWord((column, word) => sql`starts_with(${sql.ref(column)}, ${word})`)} then 2
    else 3 end`;
  return { condition: anyOf(conditions), rank };
}

interface Resident {
  first_name: string;
  last_name: string;
  room: string;
  archive_reason: keyof typeof ARCHIVE_REASON_LABELS | null;
}

async function readResidentsOf(tx: AccountTx, ids: string[]) {
  const { rows } = await sql<Resident & { relative_id: string }>`
    select relative_id, resident.* from (
      select first_id as relative_id, second_id as resident_id from relationship where first_id = any(${ids}::text[])
      union all select second_id, first_id from relationship where second_id = any(${ids}::text[])
    ) link cross join lateral (
      select first_name, last_name, room, archive_reason from profile
      where id = resident_id and user_type = 'Member' and ${ON_ROSTER} offset 0
    ) resident
    order by archive_reason is not null, last_name, first_name`.execute(tx);
  return (id: string) => rows.filter(({ relative_id }) => relative_id === id);
}

const roomLabel = (room: string) => (room === '' || ROOM_WORD.test(room) ? room : `Room ${room}`);

/** Somebody who has left has their room no longer. */
const whereIs = ({ room, archive_reason }: Resident) =>
  archive_reason ? ARCHIVE_REASON_LABELS[archive_reason] : roomLabel(room);

const describeResident = (resident: Resident) =>
  [`${resident.first_name} ${resident.last_name}`, whereIs(resident)].filter(Boolean).join(', ');

/** The roster's part of the portal's search. Those who are here come first, and then residents. */
export async function searchRoster(tx: AccountTx, text: string): Promise<SearchResults> {
  if (!text) return searchResults([]);
  const { condition, rank } = matching(text);
  const people = await selectRoster(tx)
    .select([
      'id',
      'user_type',
      'first_name',
      'last_name',
      'room',
      'mobile_phone',
      'land_line',
      'archive_reason',
    ])
    .where(condition)
    .orderBy(
      sql`archived_at is not null, ${rank}, user_type <> 'Member', last_name_folded, first_name_folded, id`,
    )
    .limit(MOST_RESULTS + 1)
    .execute();
  if (people.length === 0) return searchResults([]);

  const labels = { ...DEFAULT_USER_TYPE_LABELS, ...(await readAccount(tx)).type_labels };
  const residentsOf = await readResidentsOf(
    tx,
    people.map(({ id }) => id),
  );
  const digits = soughtDigits(text);
  return searchResults(
    people.map((person) => {
      const residents =
        person.user_type === 'Member' ? '' : residentsOf(person.id).map(describeResident).join('; ');
      const phones = [person.mobile_phone, person.land_line].filter(Boolean);
      const phone = phones.find((one) => one.includes(digits)) ?? phones[0];
      return {
        Id: person.id,
        Title: `${person.first_name} ${person.last_name}`,
        Detail: detailOf(
          labels[person.user_type],
          whereIs(person),
          residents && `Relative of ${residents}`,
          phone && formatPhone(phone),
        ),
      };
    }),
  );
}
