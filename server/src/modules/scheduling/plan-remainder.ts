// A send gets its rows a batch of people at a time, each in a transaction of its own. So its first message leaves as
// soon for thousands as for a hundred, and a large one holds up nothing else.
import { sql } from 'kysely';
import type { Outbox } from '../delivery';
import { isRecipient, readGroups, whyIncluded } from '../people';
import { asOccurring, recipientsOf } from './details';
import { keepHouseholds, keepResidentsWithoutRelatives } from './households';
import { keepOnDemand } from './on-demand/messages';
import { audienceOf, openPlan, type Plan } from './plan-event';
import { HAS_REMAINDER } from './progress';
import { readEvent } from './read-events';
import { readFirstSend } from './resend/linked-sends';
import { isOfPeople, openResendPlan, readIncluded } from './resend/plan-resend';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

const PEOPLE_IN_A_BATCH = 100;

export interface Started {
  series: StoredEvent;
  occurrence: StoredOccurrence;
}

export async function openPlanOf(tx: AccountTx, { series, occurrence }: Started): Promise<Plan> {
  const event = asOccurring(series, occurrence);
  if (!event.resend_of) return openPlan(tx, event, occurrence.due_at);
  const first = await readFirstSend(tx, {
    ...occurrence,
    status: 'Started',
    is_waiting: true,
    series,
    event,
  });
  return openResendPlan(tx, first, event);
}

/** Writes the rows of the next batch, and answers the occurrence's new `planned_through`. The caller holds the event's lock. */
export async function storeBatch(tx: AccountTx, outbox: Outbox, { series, occurrence }: Started, plan: Plan) {
  const event = asOccurring(series, occurrence);
  const { id } = occurrence;
  const { contacts, through, planned, onDemand } = await plan.planBatch(tx, tx.now, {
    after: occurrence.planned_through ?? '',
    size: PEOPLE_IN_A_BATCH,
    async wereRead(ids) {
      const rows = tx.selectFrom('published.delivery').select('profile_id').where('occurrence_id', '=', id);
      return (await rows.where(isOfPeople(ids)).execute()).map(({ profile_id }) => profile_id);
    },
  });
  const profileIds = contacts.map(({ profileId }) => profileId);
  const inclusions = event.resend_of
    ? new Map(
        (await readIncluded(tx, event.resend_of, profileIds)).map((row) => [row.profile_id, row.inclusion]),
      )
    : await whyIncluded(tx, recipientsOf(event), profileIds);
  await outbox.add(
    tx,
    {
      policy: plan.policy,
      cause: { occurrence_id: id, first_occurrence_id: event.resend_of },
      ignoresQuietHours: event.ignores_quiet_hours,
      language: event.source_language,
      sentBy: event.created_by,
      startedAt: occurrence.started_at ?? tx.now,
      isCancelled: occurrence.status === 'Cancelled',
    },
    planned.map((row) => ({ ...row, inclusion: inclusions.get(row.contact.profileId) })),
  );
  await keepHouseholds(tx, id, contacts, inclusions);
  if (through === null) await keepResidentsWithoutRelatives(tx, id, plan.recipients);
  await keepOnDemand(tx, id, event.source_language, onDemand);
  return through;
}

/** An occurrence that has recipients without rows, with its event locked. */
export async function lockUnplanned(tx: AccountTx, id: number): Promise<Started | undefined> {
  const unplanned = tx.selectFrom('occurrence').where('id', '=', id).where(HAS_REMAINDER);
  const { event_id } = (await unplanned.select('event_id').executeTakeFirst()) ?? {};
  if (!event_id) return undefined;
  const series = await readEvent(tx, event_id, { lock: true, evenIfDeleted: true });
  // Another worker may have come further while this waited for the lock.
  const occurrence = await unplanned.selectAll().executeTakeFirst();
  return occurrence && { series, occurrence };
}

/** Answers whether more remain. */
export async function planNextBatch(tx: AccountTx, outbox: Outbox, id: number): Promise<boolean> {
  const started = await lockUnplanned(tx, id);
  if (!started) return false;
  const planned_through = await storeBatch(tx, outbox, started, await openPlanOf(tx, started));
  await tx.updateTable('occurrence').set({ planned_through }).where('id', '=', id).execute();
  return planned_through !== null;
}

/** All that remains, in this one transaction. */
export async function planRemainder(tx: AccountTx, outbox: Outbox, id: number): Promise<void> {
  while (await planNextBatch(tx, outbox, id));
}

/** How many recipients have no rows yet. It takes the event's lock. */
export async function countRemainder(tx: AccountTx, id: number): Promise<number> {
  const started = await lockUnplanned(tx, id);
  if (!started) return 0;
  const { series, occurrence } = started;
  const { recipients } = await audienceOf(tx, asOccurring(series, occurrence), occurrence.local_date);
  const planned = tx.selectFrom('published.delivery').select('profile_id').where('occurrence_id', '=', id);
  const everyone = tx.selectFrom('published.profile').select('id as profile_id');
  const later = everyone
    .where(isRecipient(await readGroups(tx), recipients))
    .where('archived_at', 'is', null)
    .where('id', '>', occurrence.planned_through ?? '');
  const { rows } = await sql<{
    count: number;
  }>`select count(*) from (${later} except ${planned}) unplanned`.execute(tx);
  return rows[0]?.count ?? 0;
}
