import { isDeepStrictEqual } from 'node:util';
import { type EventDraft, NewEvent } from '@hearthline/shared-api/events';
import { parseInput } from '../../core/http/parse-input';
import { badRequest } from '../../core/http/refusal';
import { dayOf, momentAt, timeOf } from '../../core/wall-clock';
import { recordAudit } from '../audit';
import { readAccount } from '../identity';
import { assertUnsent, changeOccurrence } from './change-occurrence';
import { describeEvent } from './describe-events';
import { detailsOf, ownCopyOf, type Sendable } from './details';
import { assertCurrent } from './edit-event';
import { type Author, columnsOf } from './event-columns';
import { readOccurrence } from './read-events';
import { assertFuture } from './series/timing';
import type { AccountTx, StoredEvent } from './tables';

const asStored = (event: Sendable): unknown => JSON.parse(JSON.stringify([detailsOf(event), event.content]));
const saysTheSame = (one: Sendable, other: Sendable) => isDeepStrictEqual(asStored(one), asStored(other));

/** The series as a form gets it and sends it back: without the groups, people and labels that were deleted since. */
async function asRead(tx: AccountTx, series: StoredEvent): Promise<Sendable> {
  const { GroupIds, ProfileIds, Labels } = await describeEvent(tx, series);
  const label_ids = Labels.map(({ EntityLabelId }) => EntityLabelId);
  return { ...series, group_ids: GroupIds, profile_ids: ProfileIds, label_ids };
}

export async function editOccurrence(
  tx: AccountTx,
  author: Author,
  id: number,
  date: string,
  draft: EventDraft,
) {
  const occurrence = await readOccurrence(tx, id, date, { lock: true });
  const { series } = occurrence;
  assertUnsent(occurrence);
  const { time_zone: zone } = await readAccount(tx);
  const given = parseInput(NewEvent, {
    ...draft,
    EventType: series.event_type,
    SendMode: 'Once',
    RRule: null,
    SendNow: false,
    StartDate: draft.StartDate ?? dayOf(occurrence.due_at, zone),
    SendTime: draft.SendTime ?? timeOf(occurrence.due_at, zone),
  });
  await assertCurrent(tx, series, given);
  if (given.IsEmergency)
    throw badRequest(
      'One occurrence cannot become an emergency. Send the emergency as a new message.',
      'IsEmergency',
    );
  const [day, time] = [given.StartDate ?? date, given.SendTime ?? ''];
  if (series.automatic && day !== date)
    throw badRequest(
      "An automatic message goes on its people's own date, so only its time can change.",
      'StartDate',
    );
  if (series.stop_date && day >= series.stop_date)
    throw badRequest('Its series is stopped by then. Choose an earlier date.', 'StartDate');
  assertFuture(day, time, { now: tx.now, zone });

  const { columns, sendable, recipients_type } = await columnsOf(tx, author, given, {
    sendNowDelayMs: 0,
    earlier: series,
  });
  const due_at = momentAt(day, time, zone);
  const isWholeEvent = !series.rrule && !occurrence.is_edited;
  const isOnlyMoved = saysTheSame(sendable, await asRead(tx, series));
  const own = isOnlyMoved ? { details: null, content: null } : ownCopyOf(sendable);
  await changeOccurrence(tx, occurrence, {
    due_at,
    recipients_type,
    ...(!isWholeEvent && { ...own, is_edited: true }),
  });
  await tx
    .updateTable('event')
    .set({ ...(isWholeEvent && columns), version: series.version + 1 })
    .where('id', '=', id)
    .execute();
  const details = { name: sendable.name, date, dueAt: due_at };
  await recordAudit(tx, author, { action: 'occurrence.updated', subject: id, details });
}
