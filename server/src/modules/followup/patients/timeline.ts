import { formatPhone } from '@hearthline/shared-api';
import type { TimelineEntry } from '@hearthline/shared-api/followup';
import { type Insertable, sql } from 'kysely';
import type { Tables } from '../../../core/database/tables';
import { isHiddenReply } from '../../inbox';
import type { AccountTx } from '../tables';

export type Happening = Omit<Insertable<Tables['patient_event']>, 'patient_id'>;

/** The values of a Finished entry that mean that somebody was spoken to or wrote back. */
export const REACHED_OUTCOMES = [
  'Answered',
  'Partly answered',
  'Transferred',
  'Asked to be called back',
] as const;
export type Outcome = (typeof REACHED_OUTCOMES)[number] | 'Missed call' | 'Could not be made';

export async function note(tx: AccountTx, patient_id: number, happening: Happening): Promise<void> {
  await tx
    .insertInto('patient_event')
    .values({ ...happening, patient_id })
    .execute();
}

const ENDINGS: Record<string, string> = { Queued: 'Waiting to leave', Voicemail: 'Left a voicemail' };

const IS_HIDDEN = sql<boolean>`kind = 'Text' and ${isHiddenReply({
  from: sql.ref('patient_event.value'),
  at: sql.ref('patient_event.at'),
  body: sql.ref('patient_event.detail'),
})}`;

export async function readTimeline(tx: AccountTx, patientId: number): Promise<TimelineEntry[]> {
  const entries = await tx
    .selectFrom('patient_event')
    .leftJoin('published.delivery as delivery', 'delivery.id', 'delivery_id')
    .selectAll('patient_event')
    .select(['channel', 'status', 'error', 'note', 'is_sandbox', 'destination'])
    .select(IS_HIDDEN.as('is_hidden'))
    .where('patient_id', '=', patientId)
    .orderBy('patient_event.id', 'desc')
    .execute();
  return entries.map(({ kind, value, status, ...entry }) => {
    const summaries: Record<typeof kind, string> = {
      Enrolled: 'Enrolled in the program',
      Status: `Status set to ${value}`,
      Tagged: `Tagged ${value}`,
      Untagged: `Tag ${value} removed`,
      Attempt: `${entry.channel === 'SMS' ? 'Texted' : 'Called'} ${value} at ${formatPhone(entry.destination ?? '')}`,
      CallBack: `Called back from ${formatPhone(value)}`,
      Answer: value ? `Answered ${value}` : 'Answer taken back',
      Text: `Text from ${formatPhone(value)}`,
      Transfer: `Transferred to ${formatPhone(value)}`,
      Finished: `Call ended: ${value.toLowerCase()}`,
      Cancelled: 'Call cancelled',
      Reviewed: 'Call reviewed',
    };
    const detail = entry.is_hidden ? 'Message Hidden' : entry.detail;
    return {
      Id: entry.id,
      Kind: kind,
      DateUtc: entry.at.toISOString(),
      SurveyCallId: entry.call_id,
      Summary: summaries[kind],
      Detail: status ? entry.error || entry.note || (ENDINGS[status] ?? status) : detail,
      By: entry.done_by,
      IsFlagged: entry.is_flagged,
      IsSandbox: entry.is_sandbox ?? false,
    };
  });
}
