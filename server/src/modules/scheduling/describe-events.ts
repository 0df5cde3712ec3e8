import type {
  Event,
  EventSummary,
  Occurrence as OccurrenceAnswer,
  OccurrenceStatus,
} from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { after, SECOND } from '../../core/clock';
import { dayOf, timeOf, wallClock } from '../../core/wall-clock';
import { readLabels } from '../content';
import { QUESTION_OPEN_FOR } from '../conversations';
import { firstLeftAt } from '../delivery';
import { readAccount } from '../identity';
import { ON_ROSTER, readGroups } from '../people';
import { IS_WAITING, progressOf } from './progress';
import type { Occurrence } from './read-events';
import type { AccountTx, StoredEvent } from './tables';

export const ALL_DAY = '23:59';

/** These are columns of a query on `event`. */
export const NEXT_DUE = sql<Date | null>`(
  select min(due_at) from occurrence where event_id = event.id and status = 'Scheduled')`;

const IS_SENDING = sql<boolean>`exists (select from occurrence where event_id = event.id and ${IS_WAITING})`;

export const statusAt = (now: Date) => sql<EventSummary['Status']>`case
  when ${NEXT_DUE} is not null or ${IS_SENDING} then 'Active'
  when event_type = 'SimpleSurvey' and exists (
    select from occurrence where event_id = event.id and status = 'Started' and due_at > ${after(now, -QUESTION_OPEN_FOR)}
  ) then 'Active'
  when stop_date is not null then 'Stopped'
  else 'Complete' end`;

const LAST_DATE = sql<string | null>`(
  select local_date from occurrence where event_id = event.id and status not in ('Scheduled', 'Deleted')
    and (status <> 'Cancelled' or due_at <= clock_now())
  order by due_at desc limit 1)`;

const LAST_STATUS = sql<OccurrenceStatus>`coalesce((
  select status from occurrence where event_id = event.id and status not in ('Scheduled', 'Deleted')
  order by due_at desc limit 1), 'Scheduled')`;

// `offset 0` sorts the occurrences first, so that only the latest ones have their messages read.
const LAST_SENT = sql<Date | null>`(
  select at from (select id, due_at from occurrence where event_id = event.id order by due_at desc offset 0) send
  cross join lateral (select coalesce(
    ${firstLeftAt(sql`send.id`)},
    (select min(created_at) from on_demand_message where occurrence_id = send.id)
  ) as at offset 0) sent
  where at is not null order by due_at desc limit 1)`;

export async function summarizeEvents(
  tx: AccountTx,
  events: Omit<StoredEvent, 'content'>[],
): Promise<EventSummary[]> {
  const { time_zone } = await readAccount(tx);
  const [labels, groups] = [await readLabels(tx), await readGroups(tx)];
  const states = await tx
    .selectFrom('event')
    .select(['id', NEXT_DUE.as('next'), statusAt(tx.now).as('status'), LAST_DATE.as('last')])
    .select([LAST_STATUS.as('lastStatus'), IS_SENDING.as('isSending'), LAST_SENT.as('sent')])
    .where(sql<boolean>`id = any(${events.map(({ id }) => id)}::integer[])`)
    .execute();
  const stateOf = new Map(states.map((state) => [state.id, state]));
  const named = [...new Set(events.flatMap(({ profile_ids }) => profile_ids))];
  const people = await tx
    .selectFrom('published.profile')
    .select('id')
    .where(sql<boolean>`${ON_ROSTER} and id = any(${named}::text[])`)
    .execute();
  const existing = new Set(people.map(({ id }) => id));

  return events.map((event) => {
    const { next, status, last, lastStatus, isSending, sent } = stateOf.get(
      event.id,
    ) as (typeof states)[number];
    // Recipients that have been deleted since are left out, so that the answer can be saved as it is.
    const SelectedGroups = event.group_ids
      .flatMap((id) => groups.find((group) => group.id === id) ?? [])
      .map(({ id, name }) => ({ Id: id, Name: name }));
    return {
      ID: event.id,
      Type: 'Event',
      Name: event.name,
      Description: event.description,
      Location: event.location,
      Category: event.category,
      Labels: labels.filter(({ EntityLabelId }) => event.label_ids.includes(EntityLabelId)),
      EventType: event.event_type,
      Status: status,
      Progress: progressOf(isSending ? 'Started' : lastStatus, isSending),
      SendMode: event.rrule ? 'Schedule' : 'Once',
      RRule: event.rrule,
      StartDate: event.start_date,
      SendTime: event.send_time,
      StopDateLocal: event.stop_date,
      NextSendDate: next ? wallClock(next, time_zone) : null,
      LastOccurrenceDate: last,
      LastSendDate: sent && wallClock(sent, time_zone),
      ExpirationTime: event.is_all_day ? ALL_DAY : null,
      AutomaticDate: event.automatic?.date ?? null,
      DaysBefore: event.automatic?.daysBefore ?? null,
      IsEmergency: event.is_emergency,
      IgnoresQuietHours: event.ignores_quiet_hours,
      AsksToConfirm: Boolean(event.question?.isConfirmation),
      SurveyResponses: event.question?.choices ?? [],
      GroupIds: SelectedGroups.map(({ Id }) => Id),
      ProfileIds: event.profile_ids.filter((id) => existing.has(id)),
      SelectedGroups,
      IncludeFamilies: event.includes_families,
      SourceLanguage: event.source_language,
      VoiceMessageType: event.voice_message_type,
      Channels: event.channels,
      Author: event.created_by,
      Version: event.version,
    };
  });
}

export async function describeEvent(tx: AccountTx, event: StoredEvent): Promise<Event> {
  const [summary] = (await summarizeEvents(tx, [event])) as [EventSummary];
  const { content } = event;
  return {
    ...summary,
    ...content,
    smsSelected: content.SMSContent !== null,
    emailSelected: content.EmailContent !== null,
    voiceSelected: content.VoiceContent !== null,
  };
}

export async function describeOccurrence(tx: AccountTx, occurrence: Occurrence): Promise<OccurrenceAnswer> {
  const { time_zone } = await readAccount(tx);
  const { due_at } = occurrence;
  return {
    ...(await describeEvent(tx, occurrence.event)),
    Type: 'Instance',
    StartDate: dayOf(due_at, time_zone),
    SendTime: timeOf(due_at, time_zone),
    OccurrenceDate: occurrence.local_date,
    OccurrenceStatus: occurrence.status,
    Progress: progressOf(occurrence.status, occurrence.is_waiting),
    IsEdited: occurrence.is_edited,
    SendDateTimeUtc: due_at.toISOString(),
    OffTheLineDateUTC: occurrence.off_line_at?.toISOString() ?? null,
    SecondsUntilDue: Math.max(0, Math.floor((due_at.getTime() - tx.now.getTime()) / SECOND)),
  };
}
