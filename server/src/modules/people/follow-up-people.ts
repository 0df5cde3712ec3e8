import { randomUUID } from 'node:crypto';
import { hasPermission, type Rights, type UserType } from '@hearthline/shared-api';
import type { Person, PersonInput } from '@hearthline/shared-api/followup';
import { ProfileDetails } from '@hearthline/shared-api/people';
import { type RawBuilder, sql } from 'kysely';
import * as v from 'valibot';
import { forbidden } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import type { Origin } from './consent';
import { findPersonRow } from './read-profiles';
import { HAS_STOPPED } from './stops';
import { lockRoster } from './lock-roster';
import { toStoredProfile, writePeople } from './stored-profile';
import type { AccountTx } from './tables';

const FIELDS = ['FirstName', 'LastName', 'LandLine', 'MobilePhone', 'Language'] as const;

/** By id, whether they are on the roster or not. */
export async function readPeople(tx: AccountTx, ids: (string | null)[]): Promise<Map<string, Person>> {
  const people = await tx
    .selectFrom('profile')
    .select([
      'id as CustomerProfileID',
      'first_name as FirstName',
      'last_name as LastName',
      'land_line as LandLine',
      'mobile_phone as MobilePhone',
      'language as Language',
      'is_on_roster as IsOnRoster',
    ])
    .select([
      HAS_STOPPED.as('HasStopped'),
      sql<boolean>`archive_reason is not distinct from 'Deceased'`.as('IsDeceased'),
    ])
    .where(sql<boolean>`id = any(${ids}::text[])`)
    .execute();
  return new Map(people.map((person) => [person.CustomerProfileID, person]));
}

export const findPerson = async (tx: AccountTx, id: string) => (await readPeople(tx, [id])).get(id);

/** Makes a profile that stays off the roster, or changes one. Answers its id. */
export async function savePerson(
  tx: AccountTx,
  actor: AuditActor & Rights,
  type: UserType,
  given: PersonInput,
  origin: Origin,
): Promise<string> {
  await lockRoster(tx);
  const id = given.CustomerProfileID || randomUUID();
  const { CustomerProfileID: _id, ...values } = given;
  const row = await findPersonRow(tx, id);
  if (!row) {
    const details = v.parse(ProfileDetails, { ...values, UserType: type });
    await writePeople(tx, [{ id, values: details, optedOut: [], customValues: {} }], origin);
    await tx.updateTable('profile').set({ is_on_roster: false }).where('id', '=', id).execute();
    return id;
  }
  const before = toStoredProfile(row);
  const changed = FIELDS.filter((field) => before.values[field] !== values[field]);
  if (changed.length === 0) return id;
  if (row.is_on_roster && !hasPermission(actor, 'Profiles:Update'))
    throw forbidden(
      'This person is on the roster, so changing their name, phones or language needs Profiles:Update. An Additional Phone Number does not.',
    );
  await writePeople(tx, [{ ...before, values: { ...before.values, ...values } }], origin);
  const details = { name: `${values.FirstName} ${values.LastName}`, changed };
  if (row.is_on_roster) await recordAudit(tx, actor, { action: 'profile.updated', subject: id, details });
  return id;
}

/** It covers follow-up alone, so no opt-in of the profile changes. */
export async function noteFollowUpConsent(
  tx: AccountTx,
  profile_id: string,
  channel: 'Voice' | 'SMS',
  is_allowed: boolean,
  { source, by }: Origin,
): Promise<void> {
  await tx
    .insertInto('consent_change')
    .values({ profile_id, subject: `FollowUp${channel}`, is_allowed, source, changed_by: by })
    .execute();
}

/** Deletes those of these people who are not on the roster. */
export const deleteOffRoster = (tx: AccountTx, ids: RawBuilder<unknown>) =>
  sql`delete from profile where id in (${ids}) and not is_on_roster`.execute(tx);
