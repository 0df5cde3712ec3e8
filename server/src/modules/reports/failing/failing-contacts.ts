import { FAILED_STATUSES, type FailingContact, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { IS_REACHED, IS_UNCONFIRMED, OUR_FAULTS, purposesOpenTo } from '../../delivery';
import { ON_ROSTER } from '../../people';

const FAILURES_IN_A_ROW = 2;
/** Anyone may miss a call or two. */
const MISSED_CALLS_IN_A_ROW = 3;

interface Miss {
  status: string;
  error: string;
  at: string;
  isSeen: boolean;
}
type Person = Pick<
  FailingContact,
  'ProfileId' | 'FirstName' | 'LastName' | 'UserType' | 'Channel' | 'Destination'
>;
type Suspect = Person & { misses: Miss[]; rejection: string | null; rejected_at: Date | null };

/** A STOP, or a fault of ours, is nothing that a profile can mend. */
const NOT_THEIRS = ['stopped', ...OUR_FAULTS];

function judge({ misses, rejection, rejected_at, ...person }: Suspect): FailingContact[] {
  const seen = misses.filter(({ isSeen }) => isSeen);
  // A rejection that was learned from a message which the reader may not see would tell of that message.
  const isSecret =
    misses.some(({ error }) => error === rejection) && !seen.some(({ error }) => error === rejection);
  const IsRejected = rejected_at !== null && !isSecret;
  const isRepeated =
    seen.length >= MISSED_CALLS_IN_A_ROW ||
    seen.filter(({ status }) => status === 'Failed').length >= FAILURES_IN_A_ROW;
  const at = seen[0]?.at ?? rejected_at;
  if (!at || !(IsRejected || isRepeated)) return [];
  const Error = (IsRejected ? rejection : seen[0]?.error) ?? '';
  const FailedAt = new Date(at).toISOString();
  return [{ ...person, Failures: Math.max(seen.length, 1), IsRejected, Error, FailedAt }];
}

export async function readFailingContacts(tx: AccountTx, reader: Rights): Promise<FailingContact[]> {
  const { rows } = await sql<Suspect>`
    with tried as (
      select channel, lower(destination) as destination, status, error, position, coalesce(sent_at, created_at) as at,
        purpose = any(${purposesOpenTo(reader)}::text[]) as is_seen,
        max(position) filter (where ${IS_REACHED} or ${IS_UNCONFIRMED}) over (partition by channel, lower(destination)) as last_success
      from published.delivery sent
      where attempts > 0 and coalesce(fault, '') <> all(${NOT_THEIRS}::text[]) and lower(destination) in (
        select lower(destination) from published.delivery where status = any(${FAILED_STATUSES}::text[])
      )
    ), missed as (
      select channel, destination, jsonb_agg(
        jsonb_build_object('status', status, 'error', error, 'at', at, 'isSeen', is_seen) order by position desc
      ) as misses
      from tried where status = any(${FAILED_STATUSES}::text[]) and position > coalesce(last_success, -1)
      group by channel, destination
    ), suspect as (
      select channel, destination, coalesce(misses, '[]') as misses, error as rejection, failed_at as rejected_at
      from missed full join published.failed_destination using (channel, destination)
    )
    select id as "ProfileId", first_name as "FirstName", last_name as "LastName", user_type as "UserType",
      way.channel as "Channel", way.destination as "Destination", misses, rejection, rejected_at
    from published.profile
    cross join lateral (values
      ('SMS', mobile_phone), ('Voice', mobile_phone), ('Voice', nullif(land_line, mobile_phone)), ('Email', email)
    ) way(channel, destination)
    join suspect on suspect.channel = way.channel and suspect.destination = lower(way.destination)
    where ${ON_ROSTER} and archived_at is null and way.destination <> ''
    order by last_name_folded, first_name_folded, id, way.channel
  `.execute(tx);
  return rows.flatMap(judge).sort((one, other) => other.FailedAt.localeCompare(one.FailedAt));
}
