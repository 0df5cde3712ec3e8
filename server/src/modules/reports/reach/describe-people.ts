import { hasPermission, type Rights } from '@hearthline/shared-api';
import type { PersonReach } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { IS_UNCONFIRMED, rowsOfSends } from '../../delivery';
import { readContactsOf } from '../../people';
import { oneOf } from '../short-reads';
import type { AccountTx } from '../tables';
import { readHandNotices, readRecipients } from './read-outcomes';

type Tried = Pick<PersonReach, 'ProfileId' | 'UserType' | 'Phones' | 'Messages'>;

async function readMessages(tx: AccountTx, firstId: number, ids: string[]) {
  const { rows } = await sql<Tried>`
    select own.profile_id as "ProfileId", min(own.user_type) as "UserType",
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

/** These people as they stand now, in this order, each with their messages from the first send and from every resend. */
export async function describePeople(
  tx: AccountTx,
  reader: Rights,
  firstId: number,
  ids: string[],
): Promise<PersonReach[]> {
  const messages = await readMessages(tx, firstId, ids);
  const recipients = new Map((await readRecipients(tx, firstId, oneOf(ids))).map((one) => [one.id, one]));
  const residents = await readResidents(tx, firstId, ids);
  const notices = new Map(
    (await readHandNotices(tx, firstId, oneOf(ids))).map((one) => [one.profile_id, one]),
  );
  const contacts = new Map((await readContactsOf(tx, ids)).map((one) => [one.profileId, one]));
  const seesProfiles = hasPermission(reader, 'Profiles:Read');

  return ids.flatMap((id) => {
    const [tried, recipient, notice, contact] = [
      messages.get(id),
      recipients.get(id),
      notices.get(id),
      contacts.get(id),
    ];
    if (!tried || !recipient) return [];
    const { first_name, last_name, room, Outcome, IsOnlyMailed, HasLeft } = recipient;
    const phones = new Set(contact ? [contact.mobilePhone, contact.landLine] : []);
    return {
      ...tried,
      FirstName: first_name,
      LastName: last_name,
      Room: room,
      Outcome,
      IsOnlyMailed,
      HasLeft,
      RelativeOf: residents.get(id) ?? [],
      Phones: [...phones].filter((phone) => phone && (seesProfiles || tried.Phones.includes(phone))),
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
