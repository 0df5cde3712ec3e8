import { parseCalendarDate } from '@hearthline/shared-api';
import type { PatientFilter, PatientQuery, PatientSort } from '@hearthline/shared-api/followup';
import { type RawBuilder, sql } from 'kysely';
import { allOf } from '../../../core/database/clauses';
import { readPage } from '../../../core/database/read-rows';
import { badRequest } from '../../../core/http/refusal';
import { matchesName, plain, readPeople } from '../../people';
import { IS_FLAGGED } from '../calls/list-calls';
import { summarizePatients } from './describe-patients';
import type { AccountTx } from '../tables';

const OWN_CALLS = sql`from survey_call where patient_id = patient.id`;
const IS_TO_COME = sql`telephony_status = 'Incomplete' and (started_at is null or call_type = 'Manual')`;
const nameOf = (part: 'first_name' | 'last_name') =>
  sql`coalesce((select ${sql.ref(part)} from published.profile where id = profile_id), ${sql.ref(`patient.${part}`)}) collate "und-x-icu"`;

const SORTS: Record<PatientSort, RawBuilder<unknown>> = {
  FirstName: nameOf('first_name'),
  LastName: nameOf('last_name'),
  DischargeDate: sql`discharge_date`,
  Facility: sql`nullif(facility, '') collate "und-x-icu"`,
  NextAutoCallDate: sql`(select min(send_at) ${OWN_CALLS} and call_type = 'Auto' and ${IS_TO_COME})`,
  NextManualCallDate: sql`(select min(send_at) ${OWN_CALLS} and call_type = 'Manual' and ${IS_TO_COME})`,
  LastCallDate: sql`(select max(started_at) ${OWN_CALLS})`,
};

const REVIEW_KINDS: [RegExp, RawBuilder<unknown>][] = [
  [/^(all)?$/i, sql`true`],
  [/^flagged/i, IS_FLAGGED],
  [/^missed/i, sql`reasons && array['Missed', 'NotPossible']`],
  [/^transferred/i, sql`'Transferred' = any(reasons)`],
];

function between(field: string, value: string) {
  const [first, last = first, ...more] = value.split(/\s*,\s*/).map(parseCalendarDate);
  if (!first || !last || more.length > 0)
    throw badRequest(
      `${field} takes a date, or two with a comma between, written yyyy-MM-dd.`,
      'searchValue',
    );
  if (last < first) throw badRequest(`The range of ${field} ends before it starts.`, 'searchValue');
  return sql`between ${first}::date and ${last}::date`;
}

/** A call's day is its facility's. */
function conditionOf(field: PatientFilter, value: string): RawBuilder<unknown> {
  switch (field) {
    case 'UpcomingCalls':
      return sql`exists (select ${OWN_CALLS} and ${IS_TO_COME} and (send_at at time zone time_zone)::date ${between(field, value)})`;
    case 'CompletedCalls':
      return sql`exists (select ${OWN_CALLS} and telephony_status = 'Complete' and (completed_at at time zone time_zone)::date ${between(field, value)})`;
    case 'DischargeDate':
      return sql`discharge_date ${between(field, value)}`;
    case 'CallsToReview': {
      const [, kind] = REVIEW_KINDS.find(([name]) => name.test(value)) ?? [];
      if (!kind) throw badRequest('CallsToReview takes All, Flagged, Missed or Transferred.', 'searchValue');
      return sql`exists (select ${OWN_CALLS} and review_since is not null and ${kind})`;
    }
    case 'Tag':
      return sql`lower(${value}) in (select lower(unnest(tags)))`;
    case 'ProgramStatus':
      return sql`lower(status) = lower(${value})`;
    case 'ProfileId':
      return sql`profile_id = ${value}`;
    case 'PatientName':
      return sql`(profile_id in (select id from published.profile where ${matchesName(value)})
        or strpos(${plain(sql`first_name || ' ' || last_name`)}, ${plain(sql`${value}::text`)}) > 0 or (mrn <> '' and lower(mrn) = lower(${value})))`;
  }
}

export async function pageOfPatients(tx: AccountTx, query: PatientQuery) {
  const conditions = query.searchField.map((field, at) => conditionOf(field, query.searchValue[at] ?? ''));
  const order = sql`${SORTS[query.sortField]} ${sql.raw(query.sortDirection)} nulls last, ${SORTS.LastName}, ${SORTS.FirstName}, id`;
  const found = tx.selectFrom('patient').selectAll().where(allOf(conditions)).orderBy(order);
  const { rows, Pagination } = await readPage(found, query);
  return { DischargedPatients: await summarizePatients(tx, rows), Pagination };
}

/** Those who could be a new patient, so that a readmission or a resident gets no second profile. */
export async function searchPeople(tx: AccountTx, search: string, maySeeRoster: boolean) {
  if (!search) return [];
  const episodes = sql`from patient where profile_id = profile.id`;
  const found = await tx
    .selectFrom('published.profile')
    .select(['id', sql<string | null>`(select max(discharge_date) ${episodes})`.as('last')])
    .select(
      sql<
        string[]
      >`array(select contact_id ${episodes} and contact_id is not null order by discharge_date desc limit 1) || array(
        select case when first_id = profile.id then second_id else first_id end from published.relationship where ${maySeeRoster} and profile.id in (first_id, second_id)
      )`.as('contacts'),
    )
    .where(matchesName(search))
    .where(
      sql<boolean>`(exists (select ${episodes}) or (${maySeeRoster} and is_on_roster and user_type = 'Member'))`,
    )
    .where('archive_reason', 'is distinct from', 'Deceased')
    .orderBy(sql`last_name collate "und-x-icu", first_name collate "und-x-icu"`)
    .limit(10)
    .execute();
  const ids = found.flatMap(({ id, contacts }) => [id, ...contacts]);
  const people = await readPeople(tx, ids);
  return found.flatMap(({ id, last, contacts }) => {
    const Profile = people.get(id);
    const known = [...new Set(contacts)].flatMap((one) => people.get(one) ?? []);
    const Contacts = known.filter(({ IsDeceased }) => !IsDeceased);
    return Profile ? { Profile, LastDischargeDate: last, Contacts } : [];
  });
}
