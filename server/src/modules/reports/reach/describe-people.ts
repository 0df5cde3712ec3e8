import { hasPermission, type Rights } from '@hearthline/shared-api';
import type { PersonReach } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { IS_UNCONFIRMED, rowsOfSends } from '../../delivery';
import { readContactsOf } from '../../people';
import { oneOf } from '../short-reads';
import type { AccountTx } from '../tables';
import { readHandNotices, readRecipients, type Recipient } from './read-outcomes';

type Tried = Pick<PersonReach, 'ProfileId' | 'Phones' | 'Messages'>;

async function readMessages(tx: AccountTx, firstId: number, ids: string[]) {
  const { rows } = await sql<Tried>`
    select own.profile_id as "ProfileId",
      coalesce(json_agg(own.destination) filter (where own.channel <> 'Email'), '[]') as "Phones",
      json_agg(json_build_object(
        'Id', own.id, 'Channel', own.channel, 'Status', sent.status,
        'Reason', coalesce(nullif(sent.error, ''), sent.note), 'Response', own.response, 'IsUnconfirmed', ${IS_UNCONFIRMED},
        'IsShared', own.duplicate_of is not null, 'IsResend', own.first_occurrence_id is not null, 'IsSandbox', sent.is_sandbox
      ) order by own.position) as "Messages"
    from ${rowsOfSends([firstId], oneOf(ids))} group by own.profile_id
  `.execute(tx);
  return new Map(rows.map((row) => [row.ProfileId, row]));
}

async function readResidents(tx: AccountTx, firstId: number, ids: string[]) {
  const { rows } = await sql<{ id: string; names: string[] }>`
    select id, array(
      select resident_first_name || ' ' || resident_last_name from published.send_household
      where occurrence_id = ${firstId} and relative_id = relative.id order by resident_first_name
    ) as names from unnest(${ids}::text[]) relative (id)
  `.execute(tx);
  return new Map(rows.map(({ id, names }) => [id, names]));
}

/** These people without what was tried, which costs a fraction as much. */
export async function describeBriefly(
  tx: AccountTx,
  firstId: number,
  people: Recipient[],
): Promise<PersonReach[]> {
  const ids = people.map(({ id }) => id);
  const residents = await readResidents(tx, firstId, ids);
  const notices = new Map(
    (await readHandNotices(tx, firstId, oneOf(ids))).map((one) => [one.profile_id, one]),
  );
  return people.map(({ id, first_name, last_name, user_type, room, Outcome, IsOnlyMailed, HasLeft }) => {
    const notice = notices.get(id);
    return {
      ProfileId: id,
      FirstName: first_name,
      LastName: last_name,
      UserType: user_type,
      Room: room,
      Outcome,
      IsOnlyMailed,
      HasLeft,
      RelativeOf: residents.get(id) ?? [],
      Phones: [],
      Messages: [],
      ToldByHand: notice
        ? {
            Way: notice.way,
            Note: notice.note,
            ToldBy: notice.told_by,
            ToldDateUTC: notice.told_at.toISOString(),
          }
        : null,
    };
  });
}

/** These people as they stand now, in this order, each with their messages from the first send and from every resend. */
export async function describePeople(
  tx: AccountTx,
  reader: Rights,
  firstId: number,
  ids: string[],
): Promise<PersonReach[]> {
  const messages = await readMessages(tx, firstId, ids);
  const recipients = new Map((await readRecipients(tx, firstId, oneOf(ids))).map((one) => [one.id, one]));
  const contacts = new Map((await readContactsOf(tx, ids)).map((one) => [one.profileId, one]));
  const seesProfiles = hasPermission(reader, 'Profiles:Read');
  const people = await describeBriefly(
    tx,
    firstId,
    ids.flatMap((id) => recipients.get(id) ?? []),
  );

  return people.flatMap((person) => {
    const [tried, contact] = [messages.get(person.ProfileId), contacts.get(person.ProfileId)];
    if (!tried) return [];
    const phones = new Set(contact ? [contact.mobilePhone, contact.landLine] : []);
    const Phones = [...phones].filter((phone) => phone && (seesProfiles || tried.Phones.includes(phone)));
    return { ...person, Messages: tried.Messages, Phones };
  });
}
