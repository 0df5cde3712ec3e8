import type { OccurrenceStatus, Progress } from '@hearthline/shared-api/events';
import { WAITING_STATUSES } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';

/** A condition on `occurrence`: it has begun, and some of its recipients have no rows yet. */
export const HAS_REMAINDER = sql<boolean>`occurrence.planned_through is not null`;

/** A condition on `occurrence`: a message of it has yet to leave. The statuses are literals, as in the index. */
export const IS_WAITING = sql<boolean>`(occurrence.status = 'Started' and ${HAS_REMAINDER} or exists (
  select from published.delivery where occurrence_id = occurrence.id
    and status in (${sql.join(WAITING_STATUSES.map((status) => sql.lit(status)))})))`;

/** How far a send has come. The results, the proof, the calendar, the lists and the reports all say this. */
export function progressOf(status: OccurrenceStatus, isWaiting: boolean): Progress {
  if (status !== 'Started') return status;
  return isWaiting ? 'Sending' : 'Complete';
}
