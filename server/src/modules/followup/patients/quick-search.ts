import { formatPhone, type SearchResults } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { anyOf } from '../../../core/database/clauses';
import {
  detailOf,
  hasDigits,
  matchesName,
  MOST_RESULTS,
  readPeople,
  searchResults,
  soughtDigits,
} from '../../people';
import type { AccountTx } from '../tables';

/** 2027-03-01 gives 3/1/2027. */
const showDate = (date: string) => date.replace(/^(\d+)-0?(\d+)-0?(\d+)$/, '$2/$3/$1');

/** The patients' part of the portal's search, the latest discharge first. A responsible party finds their patient. */
export async function searchPatients(tx: AccountTx, text: string): Promise<SearchResults> {
  if (!text) return searchResults([]);
  const digits = soughtDigits(text);
  const matching = sql`(select id from published.profile where ${matchesName(text)} or ${hasDigits(digits)})`;
  const patients = await tx
    .selectFrom('patient')
    .select([
      'id',
      'profile_id',
      'contact_id',
      'first_name',
      'last_name',
      'discharge_date',
      'status',
      'additional_phone',
    ])
    .where(
      anyOf([
        sql`profile_id in ${matching}`,
        sql`contact_id in ${matching}`,
        sql`lower(mrn) = lower(${text})`,
        ...(digits ? [sql`strpos(additional_phone, ${digits}) > 0`] : []),
      ]),
    )
    .orderBy(sql`discharge_date desc, id desc`)
    .limit(MOST_RESULTS + 1)
    .execute();
  if (patients.length === 0) return searchResults([]);

  const people = await readPeople(
    tx,
    patients.flatMap(({ profile_id, contact_id }) => [profile_id, contact_id]),
  );
  return searchResults(
    patients.map((patient) => {
      const [person, contact] = [people.get(patient.profile_id), people.get(patient.contact_id ?? '')];
      const phones = [person, contact].flatMap((one) => [one?.MobilePhone, one?.LandLine]);
      const phone = digits && [...phones, patient.additional_phone].find((one) => one?.includes(digits));
      return {
        Id: String(patient.id),
        Title: `${person?.FirstName ?? patient.first_name} ${person?.LastName ?? patient.last_name}`,
        Detail: detailOf(
          `Discharged ${showDate(patient.discharge_date)}`,
          patient.status,
          contact && `Contact: ${contact.FirstName} ${contact.LastName}`,
          phone && formatPhone(phone),
        ),
      };
    }),
  );
}
