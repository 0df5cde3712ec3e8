import { hasPermission, type PersonReach, type SendReach } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { belongsTo, IS_UNCONFIRMED, WITH_OUTCOME } from '../../delivery';
import { readContactsOf } from '../../people';
import {
  describeSend,
  listResends,
  type Occurrence,
  readFirstSend,
  resendChannelsOf,
} from '../../scheduling';
import { readOutcomes, selectHandNotices } from './read-outcomes';

type Person = Omit<PersonReach, 'Outcome' | 'IsOnlyMailed' | 'HasLeft' | 'RelativeOf' | 'ToldByHand'>;

/** The people of one send, each with their messages from the first send and from every resend. */
async function readPeople(tx: AccountTx, occurrenceId: number, firstId: number): Promise<Person[]> {
  const { rows } = await sql<Person>`
    select * from (
      select own.profile_id as "ProfileId",
        (array_agg(own.first_name order by own.position))[1] as "FirstName",
        (array_agg(own.last_name order by own.position))[1] as "LastName",
        min(own.user_type) as "UserType", min(own.room) as "Room",
        coalesce(json_agg(own.destination) filter (where own.channel <> 'Email'), '[]') as "Phones",
        json_agg(json_build_object(
          'Id', own.id, 'Channel', own.channel, 'Status', sent.status,
          'Reason', coalesce(nullif(sent.error, ''), sent.note), 'Response', own.response, 'IsUnconfirmed', ${IS_UNCONFIRMED},
          'IsShared', own.duplicate_of is not null, 'IsResend', own.first_occurrence_id is not null, 'IsSandbox', sent.is_sandbox
        ) order by own.position) as "Messages"
      from ${WITH_OUTCOME} where ${belongsTo(firstId)}
      group by own.profile_id having bool_or(own.occurrence_id = ${occurrenceId})
    ) person order by "LastName" collate "und-x-icu", "FirstName" collate "und-x-icu", "ProfileId"
  `.execute(tx);
  return rows;
}

async function readResidents(tx: AccountTx, first: Occurrence) {
  const { rows } = await sql<{ relative_id: string; names: string[] }>`
    select relative_id, json_agg(resident_first_name || ' ' || resident_last_name order by resident_first_name) as names
    from published.send_household where occurrence_id = ${first.id} group by relative_id
  `.execute(tx);
  return new Map(rows.map(({ relative_id, names }) => [relative_id, names]));
}

async function readNotices(tx: AccountTx, occurrenceId: number) {
  const rows = await selectHandNotices(tx).where('occurrence_id', '=', occurrenceId).execute();
  return new Map(
    rows.map((row) => [
      row.profile_id,
      { Way: row.way, Note: row.note, ToldBy: row.told_by, ToldDateUTC: row.told_at.toISOString() },
    ]),
  );
}

export async function readReach(tx: AccountTx, actor: Actor, occurrence: Occurrence): Promise<SendReach> {
  const first = await readFirstSend(tx, occurrence);
  const occurrenceId = first.id;
  const people = await readPeople(tx, occurrence.id, occurrenceId);
  const outcomeOf = await readOutcomes(tx, occurrenceId);
  const residents = await readResidents(tx, first);
  const notices = await readNotices(tx, occurrenceId);
  const profileIds = people.map(({ ProfileId }) => ProfileId);
  const contacts = await readContactsOf(tx, profileIds);
  const contactOf = new Map(contacts.map((contact) => [contact.profileId, contact]));
  const seesProfiles = hasPermission(actor, 'Profiles:Read');
  const isResend = first.id !== occurrence.id;

  return {
    People: people.flatMap((person) => {
      const { ProfileId: id } = person;
      const { isCounted, ...outcome } = outcomeOf(id);
      if (!isCounted) return [];
      const contact = contactOf.get(id);
      const phones = contact ? [contact.mobilePhone, contact.landLine] : [];
      return {
        ...person,
        ...outcome,
        RelativeOf: residents.get(id) ?? [],
        Phones: [...new Set(phones)].filter(
          (phone) => phone && (seesProfiles || person.Phones.includes(phone)),
        ),
        ToldByHand: notices.get(id) ?? null,
      };
    }),
    First: isResend ? describeSend(first) : null,
    Resends: isResend ? [] : await listResends(tx, first),
    ResendChannels: resendChannelsOf(first),
  };
}
