import type { Channel } from '@hearthline/shared-api/events';
import { type Reach, REACH_PROBLEMS, type ReachProblem } from '@hearthline/shared-api/people';
import { type RawBuilder, sql } from 'kysely';
import { MAY_HAVE_OPTED_OUT, readLikelyOptOuts } from './likely-opt-outs';
import type { ProfileRow } from './profile-row';
import { HAS_STOPPED, readStops } from './stops';
import type { AccountTx } from './tables';

const TEXTS_ARE_BLOCKED = sql`(${HAS_STOPPED} or ${MAY_HAVE_OPTED_OUT})`;

const WAYS = [
  { channel: 'SMS', column: 'mobile_phone', isAllowed: sql`sms_opt_in and not ${TEXTS_ARE_BLOCKED}` },
  { channel: 'Voice', column: 'mobile_phone', isAllowed: sql`mobile_phone_opt_in` },
  { channel: 'Voice', column: 'land_line', isAllowed: sql`land_line_opt_in` },
  { channel: 'Email', column: 'email', isAllowed: sql`email_opt_in` },
] as const;

const hasFailed = ({ channel, column }: (typeof WAYS)[number]) =>
  sql`lower(${sql.ref(column)}) in (select destination from failed_destination where channel = ${sql.lit(channel)})`;

const IS_REACHABLE = sql<boolean>`(${sql.join(
  WAYS.map((way) => sql`(${sql.ref(way.column)} <> '' and ${way.isAllowed} and not ${hasFailed(way)})`),
  sql` or `,
)})`;

// `offset 0` keeps each step a look-up by key. As a join it would read every relative that the account has ever had.
const hasReachableFamily = (own: string, other: string) => sql`exists (
  select from relationship, lateral (select * from profile relative where relative.id = ${sql.ref(other)} offset 0) relative
  where ${sql.ref(own)} = profile.id and archived_at is null and ${IS_REACHABLE} offset 0
)`;

/** Conditions on `profile`, which serve the filter and each profile's own answer alike. */
export const HAS_PROBLEM: Record<ReachProblem, RawBuilder<boolean>> = {
  NoContact: sql`not ${IS_REACHABLE}`,
  OptedOut: sql`(opted_out <> '{}' or ${TEXTS_ARE_BLOCKED})`,
  Failed: sql`(${sql.join(WAYS.map(hasFailed), sql` or `)})`,
  NoFamily: sql`(user_type = 'Member'
    and not ${hasReachableFamily('first_id', 'second_id')} and not ${hasReachableFamily('second_id', 'first_id')})`,
};

/** Resolves with a function that gives the answer for any of these rows. */
export async function readReach(tx: AccountTx, profiles: ProfileRow[]): Promise<(row: ProfileRow) => Reach> {
  const { rows } = await sql<{ id: string } & Record<ReachProblem, boolean>>`
    select id, ${sql.join(REACH_PROBLEMS.map((problem) => sql`${HAS_PROBLEM[problem]} as ${sql.id(problem)}`))}
    from profile where id = any(${profiles.map(({ id }) => id)})
  `.execute(tx);
  const problemsOf = new Map(rows.map((row) => [row.id, REACH_PROBLEMS.filter((problem) => row[problem])]));
  const mobiles = profiles.map(({ mobile_phone }) => mobile_phone);
  const stops = await readStops(tx, mobiles);
  const likelyOptOuts = await readLikelyOptOuts(tx, mobiles);
  const destinations = profiles.flatMap((row) => WAYS.map(({ column }) => row[column].toLowerCase()));
  const failures = await tx
    .selectFrom('failed_destination')
    .selectAll()
    .where(sql<boolean>`destination = any(${destinations}::text[])`)
    .execute();
  const failureAt = new Map(failures.map((failure) => [failure.channel + failure.destination, failure]));

  return (row) => ({
    Problems: problemsOf.get(row.id) ?? [],
    StoppedAt: stops.get(row.mobile_phone)?.stopped_at.toISOString() ?? null,
    IsStopFromStaff: stops.get(row.mobile_phone)?.is_from_staff ?? false,
    MayHaveOptedOut: likelyOptOuts.has(row.mobile_phone),
    Failures: [
      ...new Set(WAYS.map(({ channel, column }) => failureAt.get(channel + row[column].toLowerCase()))),
    ]
      .filter((failure) => failure !== undefined)
      .map(({ channel, destination, error, failed_at }) => ({
        Channel: channel,
        Destination: destination,
        Error: error,
        FailedAt: failed_at.toISOString(),
      })),
  });
}

/**
 * Remembers that a message's destination failed for good, or with no error forgets it. It never keeps a message back.
 * The failure is as private as the message, and a private one does not replace one that everybody sees.
 */
export async function noteDestination(
  tx: AccountTx,
  { channel, destination: to, privacy }: { channel: Channel; destination: string; privacy: string },
  error?: string,
): Promise<void> {
  const destination = to.toLowerCase();
  if (error === undefined) {
    await tx
      .deleteFrom('failed_destination')
      .where('channel', '=', channel)
      .where('destination', '=', destination)
      .execute();
    return;
  }
  await tx
    .insertInto('failed_destination')
    .values({ channel, destination, error, privacy })
    .onConflict((clash) =>
      clash
        .columns(['account_id', 'channel', 'destination'])
        .doUpdateSet({ error, privacy, failed_at: tx.now })
        .where(sql<boolean>`failed_destination.privacy <> 'None' or excluded.privacy = 'None'`),
    )
    .execute();
}

/** The statement that forgets the failures of many destinations, given a query for their account, channel and destination. */
export const forgetFailures = (working: RawBuilder<unknown>) =>
  sql`delete from failed_destination where (account_id, channel, destination) in (${working})`;

/** A condition, across accounts. */
export const isKnownToFail = (
  accountId: RawBuilder<unknown>,
  channel: Channel,
  destination: RawBuilder<unknown>,
) =>
  sql<boolean>`exists (select from failed_destination
    where account_id = ${accountId} and channel = ${channel} and destination = lower(${destination}))`;
