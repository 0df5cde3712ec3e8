import { CHANNELS } from '@hearthline/shared-api/events';
import { type ReachOutcome, WAITING_STATUSES } from '@hearthline/shared-api/reports';
import { type RawBuilder, sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import type { Delivery } from '../tables';

// As a plain join, a planner without statistics may walk all the account's rows for each. `offset 0` keeps it a look-up
// by key. Row-level security keeps the index from a condition with `coalesce` in it, but not from one with `case`.
const ITS_OUTCOME = sql`cross join lateral (
  select * from delivery where id = case when own.duplicate_of is null then own.id else own.duplicate_of end offset 0
) sent`;

/** Each delivery as `own`, beside the row whose outcome it has as `sent`: itself, or the one that a Duplicate shares. */
export const WITH_OUTCOME = sql`delivery own ${ITS_OUTCOME}`;

/** These deliveries as `own`, each looked up by its key. `place` is their order. */
export const rowsById = (ids: string[]) => sql`unnest(${ids}::uuid[]) with ordinality asked (asked_id, place)
  cross join lateral (select * from delivery where id = asked_id offset 0) own`;

/** The same, like `WITH_OUTCOME`. */
export const outcomesById = (ids: string[]) => sql`${rowsById(ids)} ${ITS_OUTCOME}`;

const IS_RINGING = sql`(sent.channel = 'Voice' and sent.status = 'Sent')`;

/** Of a mail that left from then on, a bounce would go unread. */
export const BOUNCES_UNREAD_SINCE = sql<Date>`(select coalesce(min(since), 'infinity') from bounce_outage)`;

/** A condition on the delivery of this name: a mail that was accepted, and of whose bounce we would not have heard. */
export function isUnconfirmed(name: string) {
  const row = sql.table(name);
  return sql<boolean>`(${row}.channel = 'Email' and ${row}.status = 'Sent' and ${row}.answered_at is null
    and not (${row}.has_bounce_address and ${row}.sent_at < ${BOUNCES_UNREAD_SINCE}))`;
}

/** The same, over `WITH_OUTCOME`. */
export const IS_UNCONFIRMED = isUnconfirmed('sent');

/** The one meaning of "reached" for a message, over `WITH_OUTCOME`: it was answered, or it was taken and a failure would have been reported. */
export const IS_REACHED = sql<boolean>`(sent.answered_at is not null
  or (sent.status in ('Sent', 'Delivered', 'Answered', 'Voicemail') and not ${IS_RINGING} and not ${IS_UNCONFIRMED}))`;

/** An emergency that the provider refuses may wait for hours, so its person belongs on the call list meanwhile. */
const IS_ON_ITS_WAY = sql`(${IS_RINGING} or (sent.status = any(${WAITING_STATUSES}::text[])
  and not (sent.priority = 0 and coalesce(sent.fault, '') in ('account', 'sender'))))`;

/** A condition on `profile_id`, which picks some people of a send. */
export type Whom = RawBuilder<unknown>;

/** Naming every channel lets the index of a send's rows be entered by person. */
export const ON_ANY_CHANNEL = sql`channel in (${sql.join(CHANNELS.map((channel) => sql.lit(channel)))})`;

/** Like `WITH_OUTCOME`, for the rows of these occurrences and of their resends. `send` says whose each one is. */
export const rowsOfSends = (occurrenceIds: number[], whom: Whom = sql`true`) => sql`(
  select occurrence_id as send, * from delivery where occurrence_id = any(${occurrenceIds}::integer[]) and ${ON_ANY_CHANNEL} and ${whom}
  union all
  select first_occurrence_id, * from delivery where first_occurrence_id = any(${occurrenceIds}::integer[]) and ${whom}
) own ${ITS_OUTCOME}`;

/**
 * The one meaning for a person: a table with a row for everyone who has a row in each occurrence. Sending again counts
 * for the first send, and so does telling somebody by hand.
 *
 * `has_left` is for whoever is archived or deleted now, or had dropped out of the recipients when their message was to
 * leave. They are on no list of people to chase. `is_counted` says whom the send was meant for, and so who is in its
 * totals. What becomes of somebody later changes no total, unless it undoes an archiving that kept their message back.
 * Only where `follows_profile` can a change to the profile change `is_counted`.
 */
export const outcomesOf = (occurrenceIds: number[], whom?: Whom) => sql<{
  send: number;
  profile_id: string;
  outcome: ReachOutcome;
  is_mailed: boolean;
  has_left: boolean;
  is_counted: boolean;
}>`(
  select send, profile_id, is_mailed, first_name, last_name, room, user_type, occurrence_ids, is_sandbox, is_told, is_unsent,
    is_former or outcome = 'Waiting' as follows_profile,
    case when is_answered then 'Confirmed' when is_told or reached_at is not null then 'Reached' else outcome end as outcome,
    has_left,
    is_told or not (has_left and (is_former or outcome = 'Waiting'))
      or coalesce(reached_at <= coalesce(archived_at, 'infinity'), false) as is_counted
  from (
    select send, own.profile_id, bool_or(own.is_former_recipient) as is_former, bool_or(own.has_lapsed) as has_lapsed,
      (array_agg(own.first_name order by own.position))[1] as first_name,
      (array_agg(own.last_name order by own.position))[1] as last_name, min(own.room) as room, min(own.user_type) as user_type,
      array_agg(own.occurrence_id) as occurrence_ids, bool_or(sent.is_sandbox) as is_sandbox,
      bool_or(sent.status = any(${WAITING_STATUSES}::text[])) as is_unsent,
      bool_or(${IS_UNCONFIRMED}) as is_mailed,
      bool_or(own.answered_at is not null) as is_answered,
      min(coalesce(sent.claimed_at, sent.created_at)) filter (where ${IS_REACHED}) as reached_at,
      exists (
        select from hand_notice where occurrence_id = send and profile_id = own.profile_id and withdrawn_by is null offset 0
      ) as is_told,
      case when bool_or(${IS_ON_ITS_WAY}) then 'Waiting' when bool_and(sent.status = 'Skipped') then 'NotTried' else 'NotReached' end as outcome
    from ${rowsOfSends(occurrenceIds, whom)}
    group by send, own.profile_id
  ) person left join lateral (select id, archived_at from published.profile where id = profile_id offset 0) profile on true
  cross join lateral (select has_lapsed or archived_at is not null or profile.id is null as has_left) standing
)`;

/** A condition on `own`: the rows of a first send and of its resends. */
export const belongsTo = (occurrenceId: number) =>
  sql<boolean>`(own.occurrence_id = ${occurrenceId} or own.first_occurrence_id = ${occurrenceId})`;

/** The ids of those rows of a resend whose person has been told by hand since. */
export async function toldByHand(tx: AccountTx, deliveries: Delivery[]): Promise<string[]> {
  const resent = deliveries.filter(({ first_occurrence_id }) => first_occurrence_id).map(({ id }) => id);
  if (resent.length === 0) return [];
  const { rows } = await sql<{ id: string }>`
    select own.id from delivery own
    join hand_notice told on told.occurrence_id = own.first_occurrence_id and told.profile_id = own.profile_id
    where own.id in (${sql.join(resent)}) and withdrawn_by is null
  `.execute(tx);
  return rows.map(({ id }) => id);
}
